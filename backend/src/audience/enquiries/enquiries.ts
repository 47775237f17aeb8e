import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { type ClientSession, Db } from 'mongodb';
import { OwnerMail } from '@backend/access/owner-mail';
import type { PublishedPage } from '@backend/pages/published-pages';
import { inTransaction } from '@backend/platform/database';
import { takeAll } from '@backend/platform/http/charges';
import { networkOf, RateLimit } from '@backend/platform/http/rate-limit';
import { StoredLimits } from '@backend/platform/http/stored-limits';
import { keyedHash, Secrets } from '@backend/platform/secrets';
import { Settings } from '@backend/platform/settings';
import { inPageLanguage } from '@backend/visitors/public-page/answer-form';
import { mailboxOf } from '@domain/accounts/email';
import { type FormAnswer, JUNK_TRAP } from '@domain/api/forms';
import { looksLikeSpam, parseEnquiry } from '@domain/enquiries/enquiry';
import { LIMITS } from '@domain/limits';
import { msg } from '@domain/messages/audience.generated';
import { noticeWords } from '@domain/messages/notice-words.generated';
import { blockIn } from '@domain/page/public-view';
import { Refusal } from '@domain/refusal';
import { unlessDuplicate } from '@projections/support/duplicate-key';
import { formNotFound, visitorsEmail } from '../forms/visitor-input';
import { Results } from '../results';
import { WebhookTriggers } from '../webhook-triggers';
import type { EnquiryRequest } from './enquiries.dto';
import { enquiriesIn, type StoredEnquiry, withStatus } from './enquiry';

const DAY_MINUTES = 24 * 60;

/** Takes in what visitors write in a contact form. */
@Injectable()
export class Enquiries {
  private readonly limits: Record<'tries' | 'networkAndPage' | 'network' | 'page' | 'notices', RateLimit>;

  constructor(
    private readonly db: Db,
    private readonly results: Results,
    private readonly webhooks: WebhookTriggers,
    private readonly owners: OwnerMail,
    private readonly secrets: Secrets,
    settings: Settings,
    limits: StoredLimits,
  ) {
    const limit = (name: string, count: number, perMinutes: number) =>
      limits.create(`enquiries-${name}`, { count, perMinutes });
    this.limits = {
      tries: new RateLimit(settings, { count: 600, perMinutes: 1 }),
      networkAndPage: limit('network-page', 100, DAY_MINUTES),
      network: limit('network', 300, DAY_MINUTES),
      page: limit('page', 2000, DAY_MINUTES),
      notices: limit('notices', 30, 60),
    };
  }

  async take(page: PublishedPage, form: EnquiryRequest, request: FastifyRequest): Promise<FormAnswer> {
    const [pageId, network] = [page.id, networkOf(request.ip)];
    await this.limits.tries.take(network);
    const words = noticeWords(page.view.language);
    const thanks = { message: words.messageSent };
    const block = blockIn(page, 'form', form.blockId);
    if (!block) throw formNotFound(page);
    // A robot that hears a refusal tries again.
    if (form[JUNK_TRAP]) return thanks;

    const email = visitorsEmail(page, form.email);
    const written = parseEnquiry({
      ...form,
      questions: form.questions?.split(/\r?\n/) ?? block.questions,
      answers: [form.answer1, form.answer2, form.answer3, form.answer4, form.answer5],
    });
    // The same words on the same day are one message, however often the button was pressed.
    const today = new Date().toISOString().slice(0, 10);
    const content = JSON.stringify([pageId, block.id, today, email, written]);
    const _id = keyedHash(this.secrets.subscriber, content).slice(0, 22);
    const [messages, mailbox] = [enquiriesIn(this.db), mailboxOf(email)];
    if (await messages.findOne({ _id })) return thanks;
    await takeAll([
      [this.limits.networkAndPage, `${pageId} ${network}`],
      [this.limits.network, network],
      [this.limits.page, pageId],
    ]);
    if ((await messages.countDocuments({ pageId, status: { $ne: 'spam' } })) >= LIMITS.messages)
      throw new Refusal('conflict', 'inbox_full', inPageLanguage(words.inboxFull));

    const isSpam =
      looksLikeSpam(written) ||
      (await messages.findOne({ pageId, status: 'spam', isReported: true, mailbox })) !== null;
    const { source, visit } = await this.results.originOf(page, form, request);
    const message = {
      _id,
      pageId,
      blockId: block.id,
      email,
      mailbox,
      ...written,
      source,
      receivedAt: new Date(),
      ...withStatus(isSpam ? 'spam' : 'unread'),
    };
    // A flood fills the inbox in the app, and not the owners' own.
    const tellsOwners = !isSpam && (await this.limits.notices.tryToTake(pageId));
    await inTransaction(this.db, async (session) => {
      await messages.insertOne(message, { session });
      if (isSpam) return;
      await this.results.record({ pageId, visit, key: _id }, { result: 'enquiry', linkId: block.id }, session);
      await this.webhooks.add(pageId, 'message.received', { messageId: _id }, session);
      if (tellsOwners) await this.tellOwners(message, page, session);
    }).catch(unlessDuplicate);
    return thanks;
  }

  private tellOwners(
    { pageId, email, name, text, answers }: StoredEnquiry,
    { view }: PublishedPage,
    session: ClientSession,
  ): Promise<void> {
    const paragraphs = [
      msg.enquiryIntro({ sender: name ? `${name} <${email}>` : email, username: view.username }),
      ...answers.map(({ question, answer }) => `${question}\n${answer}`),
      text,
      msg.enquiryOutro(),
      this.owners.linkTo(pageId, 'inbox'),
    ];
    return this.owners.tell(pageId, msg.enquirySubject({ sender: name || email }), paragraphs, {
      replyTo: email,
      session,
    });
  }
}
