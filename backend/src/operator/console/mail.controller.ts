import { Controller, Get, HttpCode, Param, Post, Query } from '@nestjs/common';
import { Db } from 'mongodb';
import { Dispatch } from '@backend/audience/mailings/dispatch';
import { mailingsIn, toMailing } from '@backend/audience/mailings/mailing';
import { mailingNotFound } from '@backend/audience/mailings/mailings';
import { PageReader } from '@backend/pages/page-reader';
import { Language } from '@backend/platform/http/language';
import { OperatorsOnly } from '@backend/platform/http/route-access';
import { Mailer } from '@backend/platform/mail/mailer';
import { Settings } from '@backend/platform/settings';
import { Dns } from '@backend/visitors/domains/dns';
import type { Listing } from '@domain/api/admin';
import type { MailCheck, MailingRow } from '@domain/api/mailings';
import { ActingOperator } from './acting-operator';
import { ListRequest } from './admin.dto';
import { audited, type Operator } from './audit';
import { checkMailRecords } from './mail-check';
import { listing } from './paging';

@Controller('api/admin')
@OperatorsOnly()
export class MailConsoleController {
  constructor(
    private readonly db: Db,
    private readonly dispatch: Dispatch,
    private readonly reader: PageReader,
    private readonly mailer: Mailer,
    private readonly dns: Dns,
    private readonly settings: Settings,
  ) {}

  /** List every page's mailings but drafts, the latest to start first. */
  @Get('mailings')
  list(@Query() { offset }: ListRequest): Promise<Listing<MailingRow>> {
    const options = { sort: { sendAt: -1 }, skip: Number(offset ?? 0) } as const;
    return listing(mailingsIn(this.db), { sendAt: { $exists: true } }, options, async (stored) => {
      const { id, subject, text, status, sent, waiting, failed, sendAt } = toMailing(stored);
      const { username } = await this.reader.current(stored.pageId);
      return { id, username, subject, text, status, sent, waiting, failed, sendAt };
    });
  }

  /** Stop a mailing for good. To keep its page from sending another, block that. */
  @Post('mailings/:id/stop')
  @HttpCode(204)
  async stop(@ActingOperator() by: Operator, @Param('id') _id: string): Promise<void> {
    const mailing = await mailingsIn(this.db).findOne({ _id });
    if (!mailing) throw mailingNotFound();
    await audited(this.db, by, { action: 'page.stopMailing', pageId: mailing.pageId }, () =>
      this.dispatch.stop(mailing, 'operator'),
    );
  }

  /** Look up the SPF, DKIM and DMARC records of the domain that mail is sent from. */
  @Post('mail-check')
  @HttpCode(200)
  check(@Language() language: string): Promise<MailCheck[]> {
    this.mailer.checkIsOn();
    return checkMailRecords(this.dns, this.settings, language);
  }
}
