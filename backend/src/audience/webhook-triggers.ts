import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { ClientSession } from 'mongodb';
import { doubling, type JobType } from '@backend/platform/jobs/job';
import { Jobs } from '@backend/platform/jobs/jobs';
import { Settings } from '@backend/platform/settings';
import type { WebhookEvent } from '@domain/api/webhooks';

/** One of them is set. An id is looked up for each attempt, so that erasing its subject leaves no copy. */
export interface TriggerSubject {
  subscriberId?: string;
  messageId?: string;
  orderId?: string;
  data?: object;
}

export interface WebhookTrigger {
  pageId: string;
  type: WebhookEvent;
  time: Date;
  about: TriggerSubject;
}

export const TRIGGER_WEBHOOKS: JobType<WebhookTrigger> = {
  name: 'trigger-webhooks',
  concurrency: 2,
  backoff: doubling(60),
};

/** Passes a new subscriber, message, order or alert on to the page's webhooks. */
@Injectable()
export class WebhookTriggers {
  constructor(
    private readonly jobs: Jobs,
    private readonly settings: Settings,
  ) {}

  async add(pageId: string, type: WebhookEvent, about: TriggerSubject, session: ClientSession): Promise<void> {
    const [time, id] = [new Date(), `${type}.${about.data ? randomUUID() : Object.values(about).join()}`];
    if (this.settings.webhooks)
      await this.jobs.add(TRIGGER_WEBHOOKS, { pageId, type, time, about }, { id, pageId }, session);
  }
}
