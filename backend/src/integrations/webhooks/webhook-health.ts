import { Injectable } from '@nestjs/common';
import { Db, type Filter, type UpdateFilter } from 'mongodb';
import { Memberships } from '@backend/access/memberships';
import { OwnerMail } from '@backend/access/owner-mail';
import { PageReader } from '@backend/pages/page-reader';
import { inTransaction } from '@backend/platform/database';
import { Jobs } from '@backend/platform/jobs/jobs';
import { ReadModels, TEAMS } from '@backend/platform/read-models';
import { Settings } from '@backend/platform/settings';
import { msg as mailMsg } from '@domain/messages/mail.generated';
import type { Message } from '@domain/messages/message';
import { msg } from '@domain/messages/site.generated';
import { DELIVER, type Outcome } from './delivery-rules';
import { deliveriesIn, keptForAWeek, type StoredWebhook, webhooksIn } from './webhook';

interface ToldChange {
  filter?: Filter<StoredWebhook>;
  update: UpdateFilter<StoredWebhook>;
  subject: Message;
  paragraphs: Message[];
}

/** Keeps each webhook's state, and mails its owners when that needs them. Only the process whose write changes it mails. */
@Injectable()
export class WebhookHealth {
  constructor(
    private readonly db: Db,
    private readonly memberships: Memberships,
    private readonly owners: OwnerMail,
    private readonly reader: PageReader,
    settings: Settings,
    private readonly jobs: Jobs,
    readModels: ReadModels,
  ) {
    if (!settings.webhooks) return;
    const withMaker = () => webhooksIn(db).distinct('pageId', { accountId: { $exists: true } });
    jobs.forDuePages('check-webhook-owners', 60 * 60_000, withMaker, (pageId) => this.noteFormerOwners(pageId));
    // So that the owners hear at once. The job makes up for an announcement that was missed.
    readModels.onChange(TEAMS, (changes) => {
      for (const { pageId } of changes === 'everything' ? [] : changes)
        void this.noteFormerOwners(pageId).catch(() => undefined);
    });
  }

  async noteAttempt(webhook: StoredWebhook, { verdict, notBefore }: Outcome): Promise<void> {
    const { _id } = webhook;
    if (verdict === 'gone') await this.disable(webhook);
    else if (notBefore) await webhooksIn(this.db).updateOne({ _id }, { $max: { notBefore } });
    else if (verdict === 'delivered' && (webhook.trouble ?? webhook.notBefore))
      await webhooksIn(this.db).updateOne({ _id }, { $unset: { trouble: true, notBefore: true } });
  }

  /** A delivery has used up its attempts. The webhook stays on, so that a long outage loses no later events. */
  async noteGivenUp(webhook: StoredWebhook, { result }: Outcome): Promise<void> {
    await this.changeAndTell(webhook, {
      filter: { trouble: { $exists: false } },
      update: { $set: { trouble: 'failing' } },
      subject: mailMsg.webhookFailingSubject(),
      paragraphs: [mailMsg.webhookGivenUp({ result }), mailMsg.webhookStaysOn()],
    });
  }

  /** A webhook outlasts its maker's ownership, so the owners must know where it sends to. */
  private async noteFormerOwners(pageId: string): Promise<void> {
    for (const webhook of await webhooksIn(this.db)
      .find({ pageId, accountId: { $exists: true } })
      .toArray()) {
      const { accountId = '', events } = webhook;
      if ((await this.memberships.find(accountId, pageId))?.role === 'owner') continue;
      await this.changeAndTell(webhook, {
        filter: { accountId },
        update: { $unset: { accountId: true } },
        subject: mailMsg.webhookInheritedSubject(),
        paragraphs: [mailMsg.webhookInherited({ isPersonal: events.some((event) => !/^(page|alert)\./.test(event)) })],
      });
    }
  }

  private async disable(webhook: StoredWebhook): Promise<void> {
    await this.changeAndTell(webhook, {
      update: { $set: { trouble: 'disabled' } },
      subject: mailMsg.webhookDisabledSubject(),
      paragraphs: [mailMsg.webhookDisabled()],
    });
    await this.dropPending(webhook._id);
  }

  async dropPending(webhookId: string): Promise<void> {
    await deliveriesIn(this.db).updateMany(
      { webhookId, state: 'pending' },
      { $set: { state: 'failed', result: msg.notSentWhileOff(), ...keptForAWeek() } },
    );
    // Otherwise a waiting one would be sent after all, once a test has switched the webhook on again.
    await this.jobs.cancelGroup(DELIVER, webhookId);
  }

  /** In one transaction, so that a crash loses no mail. That names only the host, as the rest is often a secret. */
  private async changeAndTell({ _id, pageId, url }: StoredWebhook, change: ToldChange): Promise<void> {
    const username = (await this.reader.find(pageId))?.page.username;
    if (!username) return;
    const paragraphs = [
      mailMsg.aboutWebhook({ host: new URL(url).host, username }),
      ...change.paragraphs,
      mailMsg.webhookListedAt({ url: this.owners.linkTo(pageId, 'profile') }),
    ];
    await inTransaction(this.db, async (session) => {
      const { modifiedCount } = await webhooksIn(this.db).updateOne({ _id, ...change.filter }, change.update, {
        session,
      });
      if (modifiedCount > 0) await this.owners.tell(pageId, change.subject, paragraphs, { session });
    });
  }
}
