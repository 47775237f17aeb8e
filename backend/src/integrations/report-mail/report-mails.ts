import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { type Collection, Db } from 'mongodb';
import type { Actor } from '@backend/access/actor';
import { Memberships } from '@backend/access/memberships';
import { GetReport } from '@backend/analytics/get-analytics';
import { Accounts } from '@backend/identity/accounts';
import { PageReader } from '@backend/pages/page-reader';
import { type Mail, Mailer, MailFailure, unsubscribeHeaders } from '@backend/platform/mailer';
import { Secrets, sign, unsign } from '@backend/platform/secrets';
import { Settings } from '@backend/platform/settings';
import { storeIn } from '@backend/platform/stores';
import type { Frequency, ReportMailView } from '@domain/api/report-mail';
import { SCREENS } from '@domain/api/screens';
import type { Page } from '@domain/page/state';
import { Refusal } from '@domain/refusal';
import { reportText } from './report-text';
import { type Cadence, nextSending, lastWholePeriod } from './schedule';

const RETRY_MS = 30 * 60_000;

interface Subscription {
  _id: string;
  pageId: string;
  accountId: string;
  cadence: Cadence;
  dueAt: Date;
}

const idOf = ({ pageId, accountId }: Pick<Actor, 'pageId' | 'accountId'>) => `${pageId}.${accountId}`;

/** A weekly or monthly report, for the members who have asked for one. */
@Injectable()
export class ReportMails {
  private readonly subscriptions: Collection<Subscription>;

  constructor(
    db: Db,
    private readonly accounts: Accounts,
    private readonly mailer: Mailer,
    private readonly memberships: Memberships,
    private readonly queries: QueryBus,
    private readonly reader: PageReader,
    private readonly secrets: Secrets,
    private readonly settings: Settings,
  ) {
    this.subscriptions = storeIn(db, 'reportMails');
  }

  async of(member: Actor): Promise<ReportMailView> {
    const subscription = await this.subscriptions.findOne({ _id: idOf(member) });
    return { frequency: subscription?.cadence ?? 'off', nextAt: subscription?.dueAt.toISOString() ?? null };
  }

  async set(member: Actor, frequency: Frequency): Promise<void> {
    const { pageId, accountId } = member;
    if (frequency === 'off') return void (await this.subscriptions.deleteOne({ _id: idOf(member) }));
    if (!this.mailer.isOn) throw new Refusal('conflict', 'mail_off', 'This site does not send email');
    if (!(await this.accounts.of(member)).email)
      throw new Refusal('conflict', 'email_missing', 'Link an email address in Profile Settings first');
    const dueAt = nextSending(frequency, Date.now(), (await this.reader.current(pageId)).timeZone);
    await this.subscriptions.replaceOne(
      { _id: idOf(member) },
      { pageId, accountId, cadence: frequency, dueAt },
      { upsert: true },
    );
  }

  /** Says whether the token is one of ours. */
  async unsubscribe(token: string): Promise<boolean> {
    const _id = unsign(this.linkKey, token);
    if (_id) await this.subscriptions.deleteOne({ _id });
    return _id !== undefined;
  }

  async duePages(): Promise<string[]> {
    return this.mailer.isOn ? this.subscriptions.distinct('pageId', { dueAt: { $lte: new Date() } }) : [];
  }

  /** Only the process that moves a date on sends that mail. */
  async tend(pageId: string): Promise<void> {
    for (const subscription of await this.subscriptions.find({ pageId, dueAt: { $lte: new Date() } }).toArray()) {
      const { _id, cadence, dueAt } = subscription;
      const page = await this.reader.current(pageId);
      const mail = await this.write(subscription, page);
      const next = nextSending(cadence, Date.now(), page.timeZone);
      if (!(await this.subscriptions.findOneAndUpdate({ _id, dueAt }, { $set: { dueAt: next } })) || !mail) continue;
      await this.mailer.send(mail).catch(async (error: unknown) => {
        if (error instanceof MailFailure && error.isPermanent) return;
        await this.subscriptions.updateOne({ _id, dueAt: next }, { $set: { dueAt: new Date(Date.now() + RETRY_MS) } });
      });
    }
  }

  private async write(
    { _id, pageId, accountId, cadence }: Subscription,
    { username, timeZone }: Page,
  ): Promise<Mail | undefined> {
    const account = await this.accounts.byId(accountId);
    if (!account?.email || account.isBlocked || !(await this.memberships.find(accountId, pageId))) return undefined;
    const { from, to } = lastWholePeriod(cadence, Date.now(), timeZone);
    const report = await this.queries.execute(new GetReport(pageId, { from, to }));
    const { publicUrl } = this.settings;
    const links = {
      analytics: `${publicUrl}/p/${pageId}${SCREENS.analytics}?from=${from}&to=${to}`,
      unsubscribe: `${publicUrl}/list/report/${sign(this.linkKey, _id)}`,
    };
    return {
      to: account.email,
      subject: `Your ${cadence} report for @${username}`,
      text: reportText(report, links),
      headers: unsubscribeHeaders(links.unsubscribe),
    };
  }

  private get linkKey(): string {
    return `${this.secrets.subscriber}report`;
  }
}
