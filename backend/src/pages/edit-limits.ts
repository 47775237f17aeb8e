import { Injectable } from '@nestjs/common';
import { formatBytes, LIMITS } from '@domain/limits';
import type { NewEvent } from '@domain/log/event-log';
import type { Message } from '@domain/messages/message';
import { msg } from '@domain/messages/page.generated';
import type { Author } from '../access/actor';
import { RateLimit } from '../platform/http/rate-limit';
import { Settings } from '../platform/settings';

/** The log keeps every edit for good, so one page may add to it only so fast. */
@Injectable()
export class EditLimits {
  private readonly count: RateLimit;
  private readonly bytes: RateLimit;

  constructor(settings: Settings) {
    const { edits, editBytes, editMinutes: minutes } = LIMITS;
    const limit = (count: number, what: Message) => new RateLimit(settings, { what, count, perMinutes: minutes });
    this.count = limit(edits, msg.limitedEdits({ max: edits, minutes }));
    this.bytes = limit(editBytes, msg.limitedEditBytes({ limit: formatBytes(editBytes), minutes }));
  }

  async take({ pageId, origin }: Author, events: NewEvent[]): Promise<void> {
    if (origin === 'cli' || origin === 'demo') return;
    await this.bytes.take(pageId, Buffer.byteLength(JSON.stringify(events)));
    await this.count.take(pageId);
  }
}
