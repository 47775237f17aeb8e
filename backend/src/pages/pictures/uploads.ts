import { Injectable, type BeforeApplicationShutdown, type OnApplicationBootstrap } from '@nestjs/common';
import type { Upload, UploadList } from '../../../../domain/api/pictures';
import { LIMITS } from '../../../../domain/limits';
import { EventLog } from '../../../../domain/log/event-log';
import { pageStream } from '../../../../domain/log/streams';
import { picturesOf } from '../../../../domain/page/page-pictures';
import { picturePath } from '../../../../domain/page/picture';
import { Refusal } from '../../../../domain/refusal';
import { pause } from '../../../../projections/support/pause';
import { isUnavailable } from '../../platform/http/errors';
import { Logger } from '../../platform/logger';
import { Settings } from '../../platform/settings';
import { PageReader } from '../page-reader';
import { bytesOf, pictureNotFound, Pictures, type PictureFile } from './pictures';

const UNUSED_KEPT_MS = 24 * 60 * 60_000;
const EXPIRE_EVERY_MS = 60 * 60_000;
/** Well past the log's deadline for an append. */
const EDIT_LASTS_MS = 30_000;

const inUse = () =>
  new Refusal('conflict', 'picture_in_use', 'That picture is on your page. Remove it from the page first.');

/** A creator's pictures and the room that they take: listing them, freeing them, and expiring the unused. */
@Injectable()
export class Uploads implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly stop = new AbortController();
  private expiring?: Promise<void>;

  constructor(
    private readonly pictures: Pictures,
    private readonly states: PageReader,
    private readonly log: EventLog,
    private readonly settings: Settings,
    private readonly logger: Logger,
  ) {}

  onApplicationBootstrap(): void {
    this.expiring = this.keepExpiring(this.stop.signal);
  }

  async beforeApplicationShutdown(): Promise<void> {
    this.stop.abort();
    await this.expiring;
  }

  async list(pageId: string): Promise<UploadList> {
    const stored = await this.pictures.filesOf(pageId);
    const isKnown = stored.every(({ metadata }) => metadata.usedAt !== undefined);
    const files = isKnown ? stored : await this.markFromLog(pageId);
    const shown = picturesOf(await this.states.current(pageId));

    const items = files.map(({ _id, length, uploadDate, metadata }): Upload => {
      const id = _id.toHexString();
      const status = shown.has(id) ? 'onPage' : metadata.usedAt ? 'inHistory' : 'unused';
      const expiresAt = status === 'unused' ? new Date(uploadDate.getTime() + UNUSED_KEPT_MS).toISOString() : null;
      const url = this.settings.publicUrl + picturePath(id);
      return { id, url, bytes: length, uploadedAt: uploadDate.toISOString(), status, expiresAt };
    });
    return { usedBytes: bytesOf(files), quotaBytes: LIMITS.pictureQuotaBytes, items };
  }

  /** The file is read before the page. So an edit that takes it up shows in one of them, or else foils `free`. */
  async free(pageId: string, id: string): Promise<void> {
    for (let file = await this.pictures.fileOf(id); file; file = await this.pictures.fileOf(id)) {
      const { pageId: owner, usedAt, usedOnVersion = -1 } = file.metadata;
      if (owner !== pageId) throw pictureNotFound();
      const page = await this.states.current(pageId);
      const isBeingAdded = usedOnVersion >= page.version && Date.now() - Number(usedAt) < EDIT_LASTS_MS;
      if (isBeingAdded || picturesOf(page).has(id)) throw inUse();
      if (await this.pictures.free(file)) return;
    }
  }

  /** Every process runs this, and two at once do no harm. */
  private async keepExpiring(signal: AbortSignal): Promise<void> {
    const report = (error: unknown) => {
      if (!isUnavailable(error)) this.logger.warn('Expiring unused uploads failed', error);
    };
    for (; !signal.aborted; await pause(EXPIRE_EVERY_MS, signal)) {
      await this.pictures.deleteFreed().catch(report);
      const before = new Date(Date.now() - UNUSED_KEPT_MS);
      for (const pageId of (await this.pictures.pagesWithUnmarkedFrom(before).catch(report)) ?? []) {
        if (!signal.aborted) await this.expire(pageId, before).catch(report);
      }
    }
  }

  private async expire(pageId: string, before: Date): Promise<void> {
    // With no history to go by, as while a log is being moved, every picture would look unused.
    if ((await this.states.current(pageId)).version === 0) return;
    for (const file of await this.markFromLog(pageId)) {
      if (!file.metadata.usedAt && file.uploadDate < before) await this.pictures.free(file);
    }
  }

  /** The log has the last word on what was ever used, as an older release or imported events leave no mark. */
  private async markFromLog(pageId: string): Promise<PictureFile[]> {
    const unmarked = (await this.pictures.filesOf(pageId)).filter(({ metadata }) => !metadata.usedAt);
    const usedAt = new Map<string, Date | null>(unmarked.map(({ _id }) => [_id.toHexString(), null]));
    for await (const { data, time } of this.log.read(pageStream(pageId))) {
      // Whatever looks like an id, in any field, so that no kind of event can be overlooked.
      for (const [id] of JSON.stringify(data).matchAll(/\b[0-9a-f]{24}\b/g)) {
        if (usedAt.has(id)) usedAt.set(id, new Date(time));
      }
    }
    for (const file of unmarked) await this.pictures.markAs(file, usedAt.get(file._id.toHexString()) ?? null);
    return this.pictures.filesOf(pageId);
  }
}
