import { setTimeout } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Db } from 'mongodb';
import { PublishedPages } from '@backend/pages/published-pages';
import { inTransaction } from '@backend/platform/database';
import { doubling, JobFailure, type JobRun, type JobType } from '@backend/platform/jobs/job';
import { Jobs } from '@backend/platform/jobs/jobs';
import { MAIL_BACKOFF, Mailer } from '@backend/platform/mail/mailer';
import { isAboutSite, isUnknownAddress } from '@backend/platform/mail/smtp';
import { Settings } from '@backend/platform/settings';
import { storeIn } from '@backend/platform/stores';
import { SignedLinks } from '../signed-links';
import { listAddressOf, subscribersIn } from '../subscribers/subscriber';
import { Subscribers } from '../subscribers/subscribers';
import { addressed, type PageLetter } from './letters';
import { mailingsIn } from './mailing';

interface Delivery {
  mailingId: string;
  subscriberId: string;
}

/** One reader's copy. Each mailing is a group of its own. It gives up by itself, so that the mailing can count that. */
export const MAILING_DELIVERY: JobType<Delivery> = {
  name: 'mailing-delivery',
  concurrency: 20,
  backoff: doubling(30 * 60),
};

@Injectable()
export class MailingDeliveries {
  private readonly letters = new LRUCache<string, PageLetter>({
    max: 20,
    fetchMethod: async (_id) => (await mailingsIn(this.db).findOne({ _id }))?.letter,
  });

  constructor(
    private readonly db: Db,
    private readonly jobs: Jobs,
    private readonly mailer: Mailer,
    private readonly pages: PublishedPages,
    private readonly subscribers: Subscribers,
    private readonly links: SignedLinks,
    private readonly settings: Settings,
  ) {
    if (mailer.isOn) jobs.handle(MAILING_DELIVERY, (delivery, run) => this.deliver(delivery, run));
  }

  private async deliver({ mailingId, subscriberId }: Delivery, run: JobRun): Promise<Date | void> {
    await this.takeTurn(run.signal);
    const [mailing, reader, letter] = await Promise.all([
      mailingsIn(this.db).findOne({ _id: mailingId, status: 'sending' }, { projection: { pageId: 1, sendAt: 1 } }),
      subscribersIn(this.db).findOne({ _id: subscriberId, status: { $in: ['subscribed', 'waiting'] } }),
      this.letters.fetch(mailingId),
    ]);
    if (!mailing || !letter) return;
    if (!reader) return this.end(mailingId, 'skipped', run);
    // The mailing is about to be stopped.
    if (!(await this.pages.byId(mailing.pageId))) return new Date(Date.now() + 60_000);

    // A reminder is deleted once it is sent, so its link is that of the same address on the list.
    const mail = addressed(letter, reader.email, this.links.toUnsubscribe(listAddressOf(reader)._id, reader.pageId));
    try {
      // A copy that is sent again after a crash has the same id, so mail programs drop it.
      await this.mailer.deliver({ ...mail, messageId: this.mailer.messageId(run.id) }, run);
    } catch (error) {
      if (!(error instanceof JobFailure)) throw error;
      // A quota or a wrong setting would fail every reader, so they wait for it to pass.
      const mayPass = !error.details.isFinal || isAboutSite(error.message);
      if (mayPass && MAIL_BACKOFF(run.failures + 1) !== undefined) throw new JobFailure(error.message);
      if (error.details.code === 'mail_refused' && isUnknownAddress(error.message))
        await this.subscribers.unsubscribe(listAddressOf(reader));
      await this.end(mailingId, 'failed', run);
    }
    if (reader.isReminder) await this.subscribers.delete(reader.pageId, subscriberId);
  }

  /** Whatever ends in no other way counts as sent, so the usual case writes nothing to the mailing. */
  private end(_id: string, as: 'failed' | 'skipped', { id }: JobRun): Promise<void> {
    return inTransaction(this.db, async (session) => {
      await mailingsIn(this.db).updateOne({ _id }, { $inc: { [as]: 1 } }, { session });
      await this.jobs.cancel(id, session);
    });
  }

  /** One pace for all processes and mailings, by the database's clock. */
  private async takeTurn(signal: AbortSignal): Promise<void> {
    const now = { $toDouble: '$$NOW' };
    const turn = { $max: ['$nextAt', now] };
    const pace = await storeIn<{ _id: string; waitMs: number }>(this.db, 'mailCounts').findOneAndUpdate(
      { _id: 'pace' },
      [{ $set: { waitMs: { $subtract: [turn, now] }, nextAt: { $add: [turn, 1000 / this.settings.mailsPerSecond] } } }],
      // A turn that a failover forgets does no harm.
      { upsert: true, returnDocument: 'after', writeConcern: { w: 1 } },
    );
    await setTimeout(pace?.waitMs, undefined, { signal });
  }
}
