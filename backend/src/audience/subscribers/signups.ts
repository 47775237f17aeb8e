import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { Pictures } from '@backend/pages/pictures/pictures';
import type { PublishedPage } from '@backend/pages/published-pages';
import { takeAll } from '@backend/platform/http/charges';
import { networkOf, RateLimit } from '@backend/platform/http/rate-limit';
import { StoredLimits } from '@backend/platform/http/stored-limits';
import { Mailer } from '@backend/platform/mail/mailer';
import { Settings } from '@backend/platform/settings';
import { inPageLanguage } from '@backend/visitors/public-page/answer-form';
import { type FormAnswer, JUNK_TRAP } from '@domain/api/forms';
import { KEPT_DAYS } from '@domain/api/subscribers';
import type { ReleaseBlock } from '@domain/blocks/kinds/release';
import type { SignupBlock } from '@domain/blocks/kinds/signup';
import { consentOf } from '@domain/blocks/parts';
import { LIMITS } from '@domain/limits';
import { msg as accountMsg } from '@domain/messages/account.generated';
import { noticeWords } from '@domain/messages/notice-words.generated';
import { msg } from '@domain/messages/site.generated';
import { blockIn } from '@domain/page/public-view';
import { invalid, Refusal } from '@domain/refusal';
import { parseSubscriberName } from '@domain/subscribers/signup';
import { formNotFound, visitorsEmail, worded } from '../forms/visitor-input';
import { Results } from '../results';
import { FILE_LINK_DAYS, SignedLinks } from '../signed-links';
import { ConfirmationMail } from './confirmation-mail';
import type { FormEntry } from './subscriber';
import { SubscriberLists } from './subscriber-lists';
import { Subscribers } from './subscribers';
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
    fetchMethod: (pageId) => this.lists.count(pageId, { status: 'all' }),
  });

  constructor(
    private readonly subscribers: Subscribers,
    private readonly confirmation: ConfirmationMail,
    private readonly mailer: Mailer,
    private readonly lists: SubscriberLists,
    private readonly links: SignedLinks,
    private readonly results: Results,
    private readonly pictures: Pictures,
    settings: Settings,
    limits: StoredLimits,
  ) {
    // A whole audience may share the venue's network. Its share of one page is less than its share of the site, so
    // one page's crowd leaves room for the others.
    const what = accountMsg.signUpsFromNetwork();
    this.tries = new RateLimit(settings, { what, count: 20_000, perMinutes: 1 });
    this.perNetworkAndPage = limits.create('subscribing-network-page', { what, count: 5000, perMinutes: DAY_MINUTES });
    this.perNetwork = limits.create('subscribing-network', { what, count: 15_000, perMinutes: DAY_MINUTES });
    this.perPage = limits.create('subscribing-page', { what: msg.signUps(), count: 20_000, perMinutes: 10 });
  }

  /** The answer never tells whether the address was on the list. */
  async take(page: PublishedPage, form: SubscribeRequest, request: FastifyRequest): Promise<FormAnswer> {
    const network = networkOf(request.ip);
    await this.tries.take(network);
    const words = noticeWords(page.view.language);
    const block = this.formIn(page, form.blockId);
    const consent = consentOf(block, page.view);
    if (form.consent !== undefined && form.consent !== consent)
      throw new Refusal('conflict', 'form_changed', inPageLanguage(words.formChanged));
    const fileId = block.kind === 'signup' ? block.fileId : null;
    const thanks = { message: !this.mailer.isOn ? words.signedUp : fileId ? words.checkMailForFile : words.checkMail };
    // A robot that hears a refusal tries again.
    if (form[JUNK_TRAP]) return thanks;

    const email = visitorsEmail(page, form.email);
    const name = worded(words.badName, () => parseSubscriberName(form.name ?? ''));
    // Only now, so that junk cannot use up a venue's day.
    await takeAll([
      [this.perNetworkAndPage, `${page.id} ${network}`],
      [this.perNetwork, network],
      [this.perPage, page.id],
    ]);
    if ((await this.sizes.forceFetch(page.id)) >= LIMITS.subscribers)
      throw new Refusal('conflict', 'list_full', inPageLanguage(words.listFull));

    if (fileId) await this.pictures.promise(fileId, this.mailer.isOn ? KEPT_DAYS.pending : FILE_LINK_DAYS);
    const origin = await this.results.originOf(page, form, request);
    const isReminder = block.kind === 'release' || undefined;
    const entry = { pageId: page.id, blockId: block.id, email, name, consent, fileId, isReminder, ...origin };
    const welcome = block.kind === 'signup' ? block.welcome : '';
    if (this.mailer.isOn) return this.askToConfirm({ ...entry, welcome }, page).then(() => thanks);
    await this.subscribers.add(entry);
    return { ...thanks, links: fileId ? [{ label: words.downloadFile, url: this.links.toFile(fileId) }] : undefined };
  }

  /** A release is a form until it is out. */
  private formIn(page: PublishedPage, blockId: string): SignupBlock | ReleaseBlock {
    const release = this.mailer.isOn ? blockIn(page, 'release', blockId) : undefined;
    const block = release?.releaseAt ? release : blockIn(page, 'signup', blockId);
    if (!block) throw formNotFound(page);
    return block;
  }

  private async askToConfirm(entry: FormEntry, page: PublishedPage): Promise<void> {
    const signup = await this.subscribers.request(entry);
    try {
      if (signup) await this.confirmation.send(entry, signup, page);
      else await this.confirmation.answerKnown(entry);
    } catch (error) {
      if (!(signup && error instanceof Refusal && error.code === 'mail_refused')) throw error;
      await this.subscribers.withdraw(signup.id);
      throw invalid(error.code, inPageLanguage(noticeWords(page.view.language).addressRefused(entry)));
    }
  }
}
