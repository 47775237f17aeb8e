import { Body, Controller, HttpCode, Post, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Db } from 'mongodb';
import { DraftPreviews } from '@backend/pages/drafts/draft-previews';
import { type PublishedPage, PublishedPages } from '@backend/pages/published-pages';
import { AnswersWith, TakesForm } from '@backend/platform/http/bodies';
import { mayReach } from '@backend/platform/http/own-domain';
import { networkOf, type RateLimit } from '@backend/platform/http/rate-limit';
import { Public } from '@backend/platform/http/route-access';
import { StoredLimits } from '@backend/platform/http/stored-limits';
import { keyedHash, sharedSecret } from '@backend/platform/secrets';
import { SiteBrand } from '@backend/platform/site-brand';
import { answerForm } from '@backend/visitors/public-page/answer-form';
import { PageHtml } from '@backend/visitors/public-page/page-html';
import type { FormAnswer } from '@domain/api/forms';
import { msg as mailMsg } from '@domain/messages/mail.generated';
import { noticeWords } from '@domain/messages/notice-words.generated';
import { msg } from '@domain/messages/site.generated';
import { uploadsIn } from '@domain/page/page-uploads';
import { parseText } from '@domain/text';
import { DAY_MS } from '@domain/traffic/period';
import { parseReason } from '../console/action-fields';
import { OperatorMail } from '../operator-mail';
import { abuseReportsIn } from './abuse-report';
import { AbuseReportRequest } from './reports.dto';

/** Room for the longest details in any script, as a form encodes them. */
const BODY_BYTES = 32 * 1024;

@Controller('api/reports')
export class ReportsController {
  private readonly perNetwork: RateLimit;
  private readonly mails: RateLimit;

  constructor(
    private readonly db: Db,
    private readonly brand: SiteBrand,
    private readonly html: PageHtml,
    private readonly mail: OperatorMail,
    private readonly pages: PublishedPages,
    private readonly previews: DraftPreviews,
    limits: StoredLimits,
  ) {
    this.perNetwork = limits.create('abuse-reports', {
      what: msg.abuseReportsFromNetwork(),
      count: 10,
      perMinutes: 60,
    });
    this.mails = limits.create('abuse-mails', { count: 30, perMinutes: 60 });
  }

  /** Report a page to the site's operator. A posted form gets HTML back. */
  @Post()
  @Public()
  @TakesForm(BODY_BYTES)
  @HttpCode(202)
  @AnswersWith(202, 'FormAnswer')
  async report(@Body() form: AbuseReportRequest, @Res() reply: FastifyReply): Promise<void> {
    const found = await (form.preview ? this.previews.find(form.preview) : this.pages.byId(form.pageId));
    const page = found && mayReach(reply.request.raw, found.id) ? found : undefined;
    await answerForm(this.html, page, reply, { status: 202, tooMany: 'tooManyReports' }, (shown) =>
      this.take(shown, form, reply.request),
    );
  }

  private async take(
    { id: pageId, version, view, previewPath, lockedBlocks, shortLinks }: PublishedPage,
    form: AbuseReportRequest,
    { ip, headers }: FastifyRequest,
  ): Promise<FormAnswer> {
    const reason = parseText(form.reason, { label: msg.reason(), code: 'reason', max: 100, required: true });
    const details = parseReason(form.details, msg.details(), 'details');
    await this.perNetwork.take(networkOf(ip));

    const reports = abuseReportsIn(this.db);
    const isFirst = !(await reports.findOne({ pageId, isOpen: true }));
    const ofDraft = previewPath !== undefined;
    const report = { pageId, version, reportedAt: new Date(), ofDraft, reason, details, isOpen: true };
    const { upsertedCount } = await reports.updateOne(
      { _id: await this.idOf([pageId, ofDraft, reason, details, ip, headers['user-agent']]) },
      {
        $setOnInsert: {
          ...report,
          view,
          unseenLinks: [...lockedBlocks, ...shortLinks.values()],
          uploadIds: [...uploadsIn(view)],
        },
      },
      { upsert: true },
    );
    if (upsertedCount > 0 && isFirst && (await this.mails.tryToTake(''))) await this.tellOperators(view.username);
    return { message: noticeWords(view.language).reported };
  }

  /** A reload sends a form again, and gets the same id. Once the day's salt has expired, the id says nothing of its sender. */
  private async idOf(sent: unknown[]): Promise<string> {
    const day = Math.floor(Date.now() / DAY_MS);
    const salt = await sharedSecret(this.db, `reports:${day}`, new Date((day + 1) * DAY_MS));
    return keyedHash(salt, JSON.stringify(sent));
  }

  /** The mail holds nothing that the sender wrote. */
  private tellOperators(username: string): Promise<void> {
    const subject = mailMsg.pageReportedSubject({ username, site: this.brand.name });
    return this.mail.tell(subject, 'reports', [mailMsg.pageReported({ username })]);
  }
}
