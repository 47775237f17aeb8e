import { Injectable } from '@nestjs/common';
import { type ClientSession, type Collection, Db } from 'mongodb';
import { Memberships } from '@backend/access/memberships';
import { Accounts } from '@backend/identity/accounts';
import { banInText, bansAmong } from '@backend/pages/banned-hosts';
import { type PublishedPage, PublishedPages } from '@backend/pages/published-pages';
import { inTransaction } from '@backend/platform/database';
import { doubling, groupOf, jobsIn, type JobType, newJob } from '@backend/platform/jobs/job';
import { Jobs } from '@backend/platform/jobs/jobs';
import { Mailer } from '@backend/platform/mail/mailer';
import { campaignFor } from '@domain/mailings/mailing';
import { releasedOn } from '@domain/page/public-view';
import { dayAt } from '@domain/page/schedule';
import { subscribersIn } from '../subscribers/subscriber';
import { Letters } from './letters';
import { MailAllowance, nextUtcDay } from './mail-allowance';
import { mailingsIn, type StoredMailing, UNDER_WAY } from './mailing';
import { MAILING_DELIVERY } from './mailing-deliveries';
import { readersOf } from './readers';

const MAILING: JobType<{ mailingId: string }> = { name: 'mailing', concurrency: 2, backoff: doubling(60) };
/** Readers are given jobs this many at a time, and only while fewer than that are waiting. */
const BATCH = 1000;

const jobIdOf = (mailingId: string) => `mailing.${mailingId}`;

/** Takes a mailing from its start to its end, with one job that comes round until no reader's is left. */
@Injectable()
export class Dispatch {
  private readonly mailings: Collection<StoredMailing>;

  constructor(
    private readonly db: Db,
    private readonly jobs: Jobs,
    private readonly pages: PublishedPages,
    private readonly letters: Letters,
    private readonly allowance: MailAllowance,
    private readonly accounts: Accounts,
    private readonly memberships: Memberships,
    mailer: Mailer,
  ) {
    this.mailings = mailingsIn(db);
    if (mailer.isOn) jobs.handle(MAILING, ({ mailingId }) => this.advance(mailingId));
  }

  /** In the transaction that marks it as scheduled. */
  schedule({ _id, pageId }: StoredMailing, dueAt: Date, session: ClientSession): Promise<void> {
    return this.jobs.add(MAILING, { mailingId: _id }, { id: jobIdOf(_id), pageId, dueAt }, session);
  }

  /** One that has not started is a draft again, unless an operator stops it. */
  async stop(mailing: StoredMailing, stoppedBy?: StoredMailing['stoppedBy']): Promise<void> {
    const { _id, isForRelease } = mailing;
    if (!isForRelease && stoppedBy !== 'operator')
      await this.mailings.updateOne(
        { _id, status: 'scheduled' },
        { $set: { status: 'draft', stoppedBy }, $unset: { sendAt: true } },
      );
    await this.cancel(mailing, { stoppedBy, endsWaits: isForRelease && stoppedBy !== 'page' });
  }

  /** A backup has no jobs, and what it shows as unsent may have been sent since. Says whether there were any such. */
  async stopRestored(mailings: StoredMailing[]): Promise<boolean> {
    const underWay = mailings.filter(({ status }) => UNDER_WAY.$in.includes(status));
    const jobIds = (await this.jobs.find(underWay.map(({ _id }) => jobIdOf(_id)))).map(({ _id }) => _id);
    const orphans = underWay.filter(({ _id }) => !jobIds.includes(jobIdOf(_id)));
    for (const mailing of orphans) await this.stop(mailing, 'restore');
    return orphans.length > 0;
  }

  /** While anyone still waits for a release that is out, `ReleaseMails` makes another mailing for them. */
  private async cancel(
    { _id, pageId, formId }: StoredMailing,
    { stoppedBy, endsWaits }: Pick<StoredMailing, 'stoppedBy'> & { endsWaits?: boolean } = {},
  ): Promise<void> {
    // After a restore, its jobs are gone without having been sent.
    if (stoppedBy !== 'restore') await this.countSent(_id);
    const cancelled = { $set: { status: 'cancelled' as const, stoppedBy }, $unset: { letter: true as const } };
    const wasUnderWay = await inTransaction(this.db, async (session) => {
      const { matchedCount } = await this.mailings.updateOne({ _id, status: UNDER_WAY }, cancelled, { session });
      if (matchedCount > 0 && endsWaits)
        await subscribersIn(this.db).deleteMany({ pageId, status: 'waiting', blockId: formId ?? '' }, { session });
      return matchedCount > 0;
    });
    if (wasUnderWay) await this.allowance.giveBack(pageId, await this.jobs.cancelGroup(MAILING_DELIVERY, _id));
  }

  private async advance(_id: string): Promise<Date | void> {
    const mailing = await this.mailings.findOne({ _id, status: UNDER_WAY });
    if (!mailing) return;
    // It may have been postponed since this job was taken up.
    if (mailing.status === 'scheduled' && Number(mailing.sendAt) > Date.now()) return mailing.sendAt;
    const page = await this.pages.byId(mailing.pageId);
    if (!page) return this.stop(mailing, 'page');
    if (mailing.isForRelease && !releasedOn(page, mailing.formId ?? ''))
      return this.cancel(mailing, { stoppedBy: 'release' });
    if (await this.hasBannedLink(mailing)) return this.stop(mailing, 'operator');
    if (mailing.status === 'scheduled') return this.start(mailing, page);

    const untried = await jobsIn(this.db).countDocuments({ group: groupOf(MAILING_DELIVERY, _id), failures: 0 });
    const hasQueued = !mailing.isAllQueued && untried < BATCH && (await this.queueNext(mailing));
    if (hasQueued) return new Date();
    const waiting = await this.countSent(_id);
    if (waiting === 0 && mailing.isAllQueued) {
      await this.mailings.updateOne({ _id, status: 'sending' }, { $set: { status: 'sent' }, $unset: { letter: true } });
      return;
    }
    // Only retries or tomorrow's share are left, unless some have yet to be tried.
    return new Date(Date.now() + (untried > 0 ? 500 : waiting > 0 ? 5000 : 60_000));
  }

  private async hasBannedLink({ text, letter }: StoredMailing): Promise<boolean> {
    return (await bansAmong(this.db, letter?.hosts ?? [])).length > 0 || (await banInText(this.db, text)) !== undefined;
  }

  private async start(mailing: StoredMailing, page: PublishedPage): Promise<Date> {
    const { _id, pageId, subject, allowsReplies, senderId = '' } = mailing;
    const campaign = campaignFor(subject, _id, dayAt(Date.now(), page.timeZone));
    const isMember = allowsReplies && (await this.memberships.find(senderId, pageId));
    const sender = isMember ? await this.accounts.byId(senderId) : null;
    const replyTo = sender?.isUnconfirmed ? undefined : sender?.email;
    const letter = { ...this.letters.write(page, { ...mailing, campaign }), replyTo };
    const recipients = await subscribersIn(this.db).countDocuments(readersOf(mailing, await this.allowance.of(pageId)));
    // Unless it was called off, and perhaps changed and scheduled again, meanwhile.
    await this.mailings.updateOne(
      { _id, status: 'scheduled', sendAt: mailing.sendAt },
      { $set: { status: 'sending', sendAt: new Date(), campaign, letter, recipients } },
    );
    return new Date();
  }

  /** False if the rest has to wait for tomorrow. */
  private async queueNext(mailing: StoredMailing): Promise<boolean> {
    const { _id, pageId, lastQueuedId, sendAt } = mailing;
    const allowance = await this.allowance.of(pageId);
    const wasListed = { $or: [{ consentedAt: { $lte: sendAt } }, { listedAt: { $lte: sendAt } }] };
    const filter = { $and: [readersOf(mailing, allowance), wasListed], _id: { $gt: lastQueuedId } };
    const next = await subscribersIn(this.db)
      .find(filter, { sort: { _id: 1 }, limit: BATCH + 1, projection: { _id: 1 } })
      .toArray();
    const ids = next.slice(0, Math.min(BATCH, allowance.left)).map((reader) => reader._id);
    const asRead = { _id, status: 'sending' as const, lastQueuedId };
    if (ids.length === 0 && next.length > 0) {
      await this.mailings.updateOne(asRead, { $set: { resumesAt: nextUtcDay() } });
      return false;
    }
    await inTransaction(this.db, async (session) => {
      if (!(await this.mailings.findOne(asRead, { session, projection: { _id: 1 } }))) return;
      if (ids.length > 0 && !(await this.allowance.take(pageId, ids.length, session))) return;
      const progress = {
        lastQueuedId: ids.at(-1) ?? lastQueuedId,
        ...(ids.length === next.length && { isAllQueued: true as const }),
      };
      await this.mailings.updateOne(
        asRead,
        { $set: progress, $inc: { queued: ids.length }, $unset: { resumesAt: true } },
        { session },
      );
      const jobOf = (subscriberId: string) =>
        newJob(
          MAILING_DELIVERY,
          { mailingId: _id, subscriberId },
          { id: `mailing.${_id}.${subscriberId}`, groupKey: _id, pageId },
        );
      await this.jobs.addAll(ids.map(jobOf), session);
    });
    return true;
  }

  /** Gives how many readers' jobs are left. */
  private async countSent(_id: string): Promise<number> {
    const waiting = await jobsIn(this.db).countDocuments({ group: groupOf(MAILING_DELIVERY, _id) });
    const sent = { $max: [0, { $subtract: ['$queued', { $add: ['$failed', '$skipped', waiting] }] }] };
    await this.mailings.updateOne({ _id, status: 'sending' }, [{ $set: { sent } }]);
    return waiting;
  }
}
