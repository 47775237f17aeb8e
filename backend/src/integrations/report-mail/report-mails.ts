import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { type ClientSession, type Collection, Db } from 'mongodb';
import type { Actor } from '@backend/access/actor';
import { Memberships } from '@backend/access/memberships';
import { GetExplanation } from '@backend/analytics/explain/get-explanation';
import { GetReport } from '@backend/analytics/get-analytics';
import { Accounts, mailLanguageOf } from '@backend/identity/accounts';
import { PageReader } from '@backend/pages/page-reader';
import { inTransaction } from '@backend/platform/database';
import type { JobType } from '@backend/platform/jobs/job';
import { Jobs } from '@backend/platform/jobs/jobs';
import { Reactors } from '@backend/platform/jobs/reactors';
import { MAIL_BACKOFF, Mailer, refusalOfMail, unsubscribeHeaders } from '@backend/platform/mail/mailer';
import type { Mail } from '@backend/platform/mail/smtp';
import { Secrets, sign, unsign } from '@backend/platform/secrets';
import { Settings } from '@backend/platform/settings';
import { storeIn } from '@backend/platform/stores';
import type { Frequency, ReportMailView } from '@domain/api/report-mail';
import { SCREENS } from '@domain/api/screens';
import { pageIdOf } from '@domain/log/streams';
import { word } from '@domain/messages/message';
import { msg } from '@domain/messages/report.generated';
import type { Page } from '@domain/page/state';
import { Refusal } from '@domain/refusal';
import { reportText } from './report-text';
import { type Cadence, nextSending, sendingAfter, lastWholePeriod, sendingIn } from './schedule';

/** The mail is written when the job runs, so it goes only to someone who still wants it and may see it. */
const REPORT_MAIL: JobType<{ subscriptionId: string; at: number }> = {
  name: 'report-mail',
  concurrency: 2,
  backoff: MAIL_BACKOFF,
};

interface Subscription {
  _id: string;
  pageId: string;
  accountId: string;
  cadence: Cadence;
  dueAt: Date;
  /** It fell due between a backup and its restore. */
  skipsNext?: true;
}

const idOf = ({ pageId, accountId }: Pick<Actor, 'pageId' | 'accountId'>) => `${pageId}.${accountId}`;

/** A weekly or monthly report, for the members who have asked for one. */
@Injectable()
export class ReportMails {
  private readonly subscriptions: Collection<Subscription>;

  constructor(
    private readonly db: Db,
    private readonly accounts: Accounts,
    private readonly jobs: Jobs,
    private readonly mailer: Mailer,
    private readonly memberships: Memberships,
    private readonly queries: QueryBus,
    private readonly reader: PageReader,
    private readonly secrets: Secrets,
    private readonly settings: Settings,
    reactors: Reactors,
  ) {
    this.subscriptions = storeIn(db, 'reportMails');
    reactors.add(async (events, session) => {
      for (const { type, stream, data } of events) {
        const timeZone = type === 'ProfileUpdated' && (data.changes as Partial<Page>).timeZone;
        if (timeZone) await this.followZone(pageIdOf(stream), timeZone, session);
      }
    });
    if (!mailer.isOn) return;
    const due = () => this.subscriptions.distinct('pageId', { dueAt: { $lte: new Date() } });
    jobs.forDuePages('find-report-mails', 60_000, due, (pageId) => this.queueDue(pageId));
    jobs.handle(REPORT_MAIL, async ({ subscriptionId, at }, run) => {
      const subscription = await this.subscriptions.findOne({ _id: subscriptionId });
      const mail = subscription && (await this.write(subscription, at));
      if (mail) await mailer.deliver(mail, run);
    });
  }

  async of(member: Actor): Promise<ReportMailView> {
    const subscription = await this.subscriptions.findOne({ _id: idOf(member) });
    const [job] = subscription ? await this.jobs.find([`report.${subscription._id}`]) : [];
    const problem = refusalOfMail(job)?.reason;
    return {
      frequency: subscription?.cadence ?? 'off',
      nextAt: subscription?.dueAt.toISOString() ?? null,
      mailProblem: problem && word(problem, member.language),
    };
  }

  async set(member: Actor, frequency: Frequency): Promise<void> {
    const { pageId, accountId } = member;
    if (frequency === 'off') return void (await this.subscriptions.deleteOne({ _id: idOf(member) }));
    if (!this.mailer.isOn) throw new Refusal('conflict', 'mail_off', msg.mailOff());
    if (!(await this.accounts.of(member)).email) throw new Refusal('conflict', 'email_missing', msg.emailMissing());
    const dueAt = nextSending(frequency, Date.now(), (await this.reader.current(pageId)).timeZone);
    const subscription = { pageId, accountId, cadence: frequency, dueAt };
    await this.subscriptions.replaceOne({ _id: idOf(member) }, subscription, { upsert: true });
  }

  /** Says whether the token is one of ours. */
  async unsubscribe(token: string): Promise<boolean> {
    const _id = unsign(this.linkKey, token);
    if (_id) await this.subscriptions.deleteOne({ _id });
    return _id !== undefined;
  }

  private async followZone(pageId: string, timeZone: string, session: ClientSession): Promise<void> {
    for (const { _id, cadence, dueAt } of await this.subscriptions.find({ pageId }, { session }).toArray())
      await this.subscriptions.updateOne(
        { _id },
        { $set: { dueAt: sendingIn(cadence, dueAt, timeZone) } },
        { session },
      );
  }

  private async queueDue(pageId: string): Promise<void> {
    const [{ timeZone }, at] = [await this.reader.current(pageId), Date.now()];
    const due = await this.subscriptions.find({ pageId, dueAt: { $lte: new Date(at) } }).toArray();
    for (const { _id, accountId, cadence, dueAt, skipsNext } of due) {
      const job = { id: `report.${_id}`, pageId, accountId };
      await inTransaction(this.db, async (session) => {
        const next = { $set: { dueAt: sendingAfter(cadence, at, timeZone) }, $unset: { skipsNext: true as const } };
        if ((await this.subscriptions.findOneAndUpdate({ _id, dueAt }, next, { session })) && !skipsNext)
          await this.jobs.add(REPORT_MAIL, { subscriptionId: _id, at }, job, session);
      });
    }
  }

  private async write({ _id, pageId, accountId, cadence }: Subscription, at: number) {
    const { username, timeZone } = await this.reader.current(pageId);
    const account = await this.accounts.byId(accountId);
    if (!account?.email || account.isBlocked || !(await this.memberships.find(accountId, pageId))) return undefined;
    const { from, to } = lastWholePeriod(cadence, at, timeZone);
    // A month that is named as one is compared with the month before.
    const period: Record<string, string> = cadence === 'monthly' ? { month: from.slice(0, 7) } : { from, to };
    const language = mailLanguageOf(account);
    const report = await this.queries.execute(new GetReport(pageId, period, language));
    const explanation = await this.queries.execute(new GetExplanation(pageId, period, language));
    const { publicUrl } = this.settings;
    const links = {
      analytics: `${publicUrl}/p/${pageId}${SCREENS.analytics}?${new URLSearchParams(period).toString()}`,
      unsubscribe: `${publicUrl}/list/report/${sign(this.linkKey, _id)}`,
    };
    return {
      to: account.email,
      language,
      subject: word(msg.mailSubject({ cadence, username }), language),
      text: reportText(report, explanation, links, language),
      headers: unsubscribeHeaders(links.unsubscribe),
      messageId: this.mailer.messageId(`${_id} ${at}`),
    } satisfies Mail;
  }

  private get linkKey(): string {
    return `${this.secrets.subscriber}report`;
  }
}
