import type { IncomingHttpHeaders } from 'node:http';
import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { JUNK_TRAP } from '../../../../domain/api/subscribers';
import { consentOf } from '../../../../domain/blocks/parts';
import { noticeWords } from '../../../../domain/language/notice-words';
import { LIMITS } from '../../../../domain/limits';
import { blockIn } from '../../../../domain/page/public-view';
import { invalid, Refusal } from '../../../../domain/refusal';
import { parseSubscriberEmail, parseSubscriberName } from '../../../../domain/subscribers/signup';
import { referrerHost, utmOf } from '../../../../domain/traffic/arrival';
import { MAX_USER_AGENT_LENGTH } from '../../../../domain/traffic/decide';
import { classifySource } from '../../../../projections/traffic/classify/source';
import { classifyUserAgent } from '../../../../projections/traffic/classify/user-agent';
import type { PublishedPage } from '../../pages/published-pages';
import { networkOf, RateLimit } from '../../platform/http/rate-limit';
import { Mailer } from '../../platform/mailer';
import { Settings } from '../../platform/settings';
import { ConfirmationMail } from './confirmation-mail';
import { Subscribers } from './subscribers';
import { SubscribeRequest } from './subscribers.dto';

/** Takes in what visitors enter in a sign-up form. */
@Injectable()
export class Signups {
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
    // A whole audience may share the venue's network.
    this.perNetwork = new RateLimit(settings, { what: 'sign-ups from your network', count: 200, perMinutes: 10 });
    this.perPage = new RateLimit(settings, { what: 'sign-ups', count: 5000, perMinutes: 10 });
  }

  /** Gives the sentence to show, which never tells whether the address was on the list. */
  async take(page: PublishedPage, form: SubscribeRequest, { ip, headers }: FastifyRequest): Promise<string> {
    const words = noticeWords(page.view.language);
    const thanks = this.mailer.isOn ? words.checkMail : words.subscribed;
    await this.perNetwork.take(networkOf(ip));
    const block = blockIn(page, 'signup', form.blockId);
    if (!block) throw new Refusal('missing', 'form_not_found', words.formChanged);
    const consent = consentOf(block, page.view);
    if (form.consent !== undefined && form.consent !== consent)
      throw new Refusal('conflict', 'form_changed', words.formChanged);
    // A robot that hears a refusal tries again.
    if (form[JUNK_TRAP]) return thanks;

    const email = worded(words.badEmail, () => parseSubscriberEmail(form.email));
    const name = worded(words.badName, () => parseSubscriberName(form.name ?? ''));
    await this.perPage.take(page.id);
    if ((await this.sizes.forceFetch(page.id)) >= LIMITS.subscribers)
      throw new Refusal('conflict', 'list_full', words.listFull);

    const entry = { pageId: page.id, blockId: block.id, email, name, consent, source: this.sourceOf(form, headers) };
    const isNew = await this.subscribers.record(entry, this.mailer.isOn ? 'pending' : 'subscribed');
    if (this.mailer.isOn) await (isNew ? this.confirmation.send(email, page) : this.mailer.check());
    return thanks;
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
function worded(message: string, parse: () => string): string {
  try {
    return parse();
  } catch (error) {
    throw error instanceof Refusal ? invalid(error.code, message) : error;
  }
}
