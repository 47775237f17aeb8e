import type { IncomingHttpHeaders } from 'node:http';
import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import type { PublishedPage } from '@backend/pages/published-pages';
import { takeAll } from '@backend/platform/http/charges';
import { networkOf, RateLimit } from '@backend/platform/http/rate-limit';
import { Mailer } from '@backend/platform/mail/mailer';
import { Settings } from '@backend/platform/settings';
import { JUNK_TRAP } from '@domain/api/subscribers';
import { consentOf } from '@domain/blocks/parts';
import { languageOfTag } from '@domain/language/languages';
import { LIMITS } from '@domain/limits';
import { msg as accountMsg } from '@domain/messages/account.generated';
import { noticeWords } from '@domain/messages/notice-words.generated';
import { msg } from '@domain/messages/site.generated';
import { blockIn } from '@domain/page/public-view';
import { invalid, Refusal } from '@domain/refusal';
import { parseSubscriberEmail, parseSubscriberName } from '@domain/subscribers/signup';
import { referrerHost, utmOf } from '@domain/traffic/arrival';
import { MAX_USER_AGENT_LENGTH } from '@domain/traffic/decide';
import { classifySource } from '@projections/traffic/classify/source';
import { classifyUserAgent } from '@projections/traffic/classify/user-agent';
import { inPageLanguage } from '../public-page/answer-form';
import { ConfirmationMail } from './confirmation-mail';
import { type Consent, Subscribers } from './subscribers';
import { SubscribeRequest } from './subscribers.dto';

const DAY_MINUTES = 24 * 60;

/** Takes in what visitors enter in a sign-up form. */
@Injectable()
export class Signups {
  private readonly tries: RateLimit;
  private readonly perNetworkAndPage: RateLimit;
  private readonly perNetwork: RateLimit;
  private readonly perPage: RateLimit;
  /** Counting a long list for each sign-up would be slow, so a full one may run over for a minute. */
  private readonly sizes = new LRUCache<string, number>({
    max: 1000,
    ttl: 60_000,
    fetchMethod: (pageId) => this.subscribers.count(pageId, { status: 'all' }),
  });

  constructor(
    private readonly subscribers: Subscribers,
    private readonly confirmation: ConfirmationMail,
    private readonly mailer: Mailer,
    private readonly settings: Settings,
  ) {
    // A whole audience may share the venue's network. Its share of one page is less than its share of the site, so
    // one page's crowd leaves room for the others.
    const what = accountMsg.signUpsFromNetwork();
    this.tries = new RateLimit(settings, { what, count: 20_000, perMinutes: 1 });
    this.perNetworkAndPage = new RateLimit(settings, { what, count: 5000, perMinutes: DAY_MINUTES });
    this.perNetwork = new RateLimit(settings, { what, count: 15_000, perMinutes: DAY_MINUTES });
    this.perPage = new RateLimit(settings, { what: msg.signUps(), count: 20_000, perMinutes: 10 });
  }

  /** Gives the sentence to show, which never tells whether the address was on the list. */
  async take(page: PublishedPage, form: SubscribeRequest, { ip, headers }: FastifyRequest): Promise<string> {
    const network = networkOf(ip);
    await this.tries.take(network);
    const words = noticeWords(page.view.language);
    const thanks = this.mailer.isOn ? words.checkMail : words.signedUp;
    const block = blockIn(page, 'signup', form.blockId);
    if (!block) throw new Refusal('missing', 'form_not_found', inPageLanguage(words.formChanged));
    const consent = consentOf(block, page.view);
    if (form.consent !== undefined && form.consent !== consent)
      throw new Refusal('conflict', 'form_changed', inPageLanguage(words.formChanged));
    // A robot that hears a refusal tries again.
    if (form[JUNK_TRAP]) return thanks;

    // The rule's own message names the typo. Other languages have one sentence among the page's words.
    const isEnglish = languageOfTag(page.view.language) === 'en';
    const email = worded(isEnglish ? undefined : words.badEmail, () => parseSubscriberEmail(form.email));
    const name = worded(words.badName, () => parseSubscriberName(form.name ?? ''));
    // Only now, so that junk cannot use up a venue's day.
    await takeAll([
      [this.perNetworkAndPage, `${page.id} ${network}`],
      [this.perNetwork, network],
      [this.perPage, page.id],
    ]);
    if ((await this.sizes.forceFetch(page.id)) >= LIMITS.subscribers)
      throw new Refusal('conflict', 'list_full', inPageLanguage(words.listFull));

    const entry = { pageId: page.id, blockId: block.id, email, name, consent, source: this.sourceOf(form, headers) };
    await (this.mailer.isOn ? this.askToConfirm(entry, page) : this.subscribers.add(entry));
    return thanks;
  }

  private async askToConfirm(entry: Consent, page: PublishedPage): Promise<void> {
    const signup = await this.subscribers.request(entry);
    if (!signup) return;
    try {
      await this.confirmation.send(entry.email, signup, page);
    } catch (error) {
      if (!(error instanceof Refusal && error.code === 'mail_refused')) throw error;
      await this.subscribers.withdraw(signup.id);
      throw invalid(error.code, inPageLanguage(noticeWords(page.view.language).addressRefused(entry)));
    }
  }

  /** As in the statistics. Without JavaScript, only the page's own address is known. */
  private sourceOf({ referrer, pageUrl }: SubscribeRequest, headers: IncomingHttpHeaders): string {
    const client = classifyUserAgent((headers['user-agent'] ?? '').slice(0, MAX_USER_AGENT_LENGTH));
    const arrival = {
      utm: utmOf(pageUrl ?? headers.referer),
      referrerHost: referrerHost(referrer ?? headers.referer, { siteUrl: this.settings.publicUrl, pageUrl }),
    };
    return classifySource(arrival, client === 'bot' ? undefined : client.app).name;
  }
}

/** Puts a refusal in the page's language. */
function worded(message: string | undefined, parse: () => string): string {
  try {
    return parse();
  } catch (error) {
    throw error instanceof Refusal && message ? invalid(error.code, inPageLanguage(message)) : error;
  }
}
