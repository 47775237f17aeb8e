import { Injectable } from '@nestjs/common';
import { formatBytes, LIMITS } from '@domain/limits';
import type { NewEvent } from '@domain/log/event-log';
import type { Author } from '../access/actor';
import { RateLimit } from '../platform/http/rate-limit';
import { Settings } from '../platform/settings';

/** The log keeps every edit for good, so one page may add to it only so fast. */
@Injectable()
export class EditLimits {
  private readonly count: RateLimit;
  private readonly bytes: RateLimit;

  constructor(settings: Settings) {
    const { edits, editBytes, editMinutes: perMinutes } = LIMITS;
    const what = (limit: string) => `changes to this page: the limit is ${limit} in ${perMinutes} minutes`;
    this.count = new RateLimit(settings, { what: what(edits.toLocaleString('en')), count: edits, perMinutes });
    this.bytes = new RateLimit(settings, { what: what(formatBytes(editBytes)), count: editBytes, perMinutes });
  }

  async take({ pageId, origin }: Author, events: NewEvent[]): Promise<void> {
    if (origin === 'cli' || origin === 'demo') return;
    await this.bytes.take(pageId, Buffer.byteLength(JSON.stringify(events)));
    await this.count.take(pageId);
  }
}
