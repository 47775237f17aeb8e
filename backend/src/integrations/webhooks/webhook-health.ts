import { Injectable } from '@nestjs/common';
import { Db } from 'mongodb';
import { Memberships } from '@backend/access/memberships';
import { OwnerMail } from '@backend/access/owner-mail';
import { PageReader } from '@backend/pages/page-reader';
import { Jobs } from '@backend/platform/jobs/jobs';
import { ReadModels, TEAMS } from '@backend/platform/read-models';
import { Settings } from '@backend/platform/settings';
import { msg as mailMsg } from '@domain/messages/mail.generated';
import type { Message } from '@domain/messages/message';
import { msg } from '@domain/messages/site.generated';
import { DELIVER, type Outcome } from './delivery-rules';
import { deliveriesIn, keptForAWeek, type StoredWebhook, webhooksIn } from './webhook';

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
    const { modifiedCount } = await webhooksIn(this.db).updateOne(
      { _id: webhook._id, trouble: { $exists: false } },
      { $set: { trouble: 'failing' } },
    );
    if (modifiedCount > 0)
      await this.tell(webhook, mailMsg.webhookFailingSubject(), [
        mailMsg.webhookGivenUp({ result }),
        mailMsg.webhookStaysOn(),
      ]);
  }

  /** A webhook outlasts its maker's ownership, so the owners must know where it sends to. */
  private async noteFormerOwners(pageId: string): Promise<void> {
    const webhooks = webhooksIn(this.db);
    for (const webhook of await webhooks.find({ pageId, accountId: { $exists: true } }).toArray()) {
      const { _id, accountId = '', events } = webhook;
      if ((await this.memberships.find(accountId, pageId))?.role === 'owner') continue;
      const { modifiedCount } = await webhooks.updateOne({ _id, accountId }, { $unset: { accountId: true } });

      if (modifiedCount > 0)
        await this.tell(webhook, mailMsg.webhookInheritedSubject(), [
          mailMsg.webhookInherited({ isPersonal: events.some((event) => !/^(page|alert)\./.test(event)) }),
        ]);
    }
  }

  private async disable(webhook: StoredWebhook): Promise<void> {
    const { _id } = webhook;
    const { modifiedCount } = await webhooksIn(this.db).updateOne({ _id }, { $set: { trouble: 'disabled' } });
    await this.dropPending(_id);
    if (modifiedCount > 0) await this.tell(webhook, mailMsg.webhookDisabledSubject(), [mailMsg.webhookDisabled()]);
  }

  async dropPending(webhookId: string): Promise<void> {
    await deliveriesIn(this.db).updateMany(
      { webhookId, state: 'pending' },
      { $set: { state: 'failed', result: msg.notSentWhileOff(), ...keptForAWeek() } },
    );
    // Otherwise a waiting one would be sent after all, once a test has switched the webhook on again.
    await this.jobs.cancelGroup(DELIVER, webhookId);
  }

  /** Names only the host, as the rest of a webhook's address is often its secret. */
  private async tell({ pageId, url }: StoredWebhook, subject: Message, paragraphs: Message[]): Promise<void> {
    const document = await this.reader.find(pageId);
    if (!document) return;
    await this.owners.tell(pageId, subject, [
      mailMsg.aboutWebhook({ host: new URL(url).host, username: document.page.username }),
      ...paragraphs,
      mailMsg.webhookListedAt({ url: this.owners.linkTo(pageId, 'profile') }),
    ]);
  }
}
