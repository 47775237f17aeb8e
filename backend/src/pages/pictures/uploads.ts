import { Injectable } from '@nestjs/common';
import { Db } from 'mongodb';
import { Jobs } from '@backend/platform/jobs/jobs';
import { Settings } from '@backend/platform/settings';
import { storeIn } from '@backend/platform/stores';
import type { Upload, UploadList, UploadStatus } from '@domain/api/pictures';
import { LIMITS } from '@domain/limits';
import { EventLog } from '@domain/log/event-log';
import { pageStream } from '@domain/log/streams';
import { msg } from '@domain/messages/page.generated';
import { uploadsOf } from '@domain/page/page-uploads';
import { picturePath } from '@domain/page/picture';
import { Refusal } from '@domain/refusal';
import { erasuresIn } from '@projections/erasures';
import { PageReader } from '../page-reader';
import { bytesOf, type PictureFile, pictureNotFound, Pictures } from './pictures';
import { promotedUploads } from './promoted-uploads';

const UNUSED_KEPT_MS = 24 * 60 * 60_000;
/** Well past the log's deadline for an append. */
const EDIT_LASTS_MS = 30_000;

const inUse = () => new Refusal('conflict', 'picture_in_use', msg.pictureInUse());

/** A creator's pictures and files, and the room that they take: listing them, freeing them, and expiring the unused. */
@Injectable()
export class Uploads {
  constructor(
    private readonly pictures: Pictures,
    private readonly reader: PageReader,
    private readonly db: Db,
    private readonly log: EventLog,
    private readonly settings: Settings,
    jobs: Jobs,
  ) {
    jobs.forDuePages(
      'expire-uploads',
      60 * 60_000,
      () => this.pagesWithOldUploads(),
      (pageId) => this.freeExpired(pageId),
    );
  }

  async list(pageId: string): Promise<UploadList> {
    const stored = await this.pictures.filesOf(pageId);
    const isKnown = stored.every(({ metadata }) => metadata.usedAt !== undefined);
    const files = isKnown ? stored : await this.markFromLog(pageId);
    const shown = uploadsOf(await this.reader.current(pageId));
    const held = await this.heldElsewhere(pageId, files);

    const items = files.map(({ _id, length, uploadDate, metadata }): Upload => {
      const id = _id.toHexString();
      const status = shown.has(id) ? 'onPage' : (held.get(id) ?? (metadata.usedAt ? 'inHistory' : 'unused'));
      const expiresAt = status === 'unused' ? new Date(uploadDate.getTime() + UNUSED_KEPT_MS).toISOString() : null;
      const url = metadata.isFile ? '' : this.settings.publicUrl + picturePath(id);
      return {
        id,
        type: metadata.isFile ? 'file' : 'picture',
        url,
        bytes: length,
        uploadedAt: uploadDate.toISOString(),
        status,
        expiresAt,
      };
    });
    return { usedBytes: bytesOf(files), quotaBytes: LIMITS.pictureQuotaBytes, items };
  }

  /** Reads the file and then the page. An edit that uses the picture meanwhile shows in one of them, or makes the write fail. */
  async free(pageId: string, id: string): Promise<void> {
    for (let file = await this.pictures.fileOf(id); file; file = await this.pictures.fileOf(id)) {
      const { pageId: owner, usedAt, usedOnVersion = -1 } = file.metadata;
      if (owner !== pageId) throw pictureNotFound();
      const page = await this.reader.current(pageId);
      const isBeingAdded = usedOnVersion >= page.version && Date.now() - Number(usedAt) < EDIT_LASTS_MS;
      if (isBeingAdded || uploadsOf(page).has(id)) throw inUse();
      // A file that is only promised may go, as it may be the wrong one.
      const status = (await this.heldElsewhere(pageId, [file])).get(id);
      if (status === 'sold') throw new Refusal('conflict', 'file_sold', msg.fileSold());
      if (status === 'promoted') throw new Refusal('conflict', 'upload_promoted', msg.uploadPromoted());
      if (await this.pictures.free(file)) return;
    }
  }

  /** The uploads that something other than the page's content needs, each with its strongest reason. */
  private async heldElsewhere(pageId: string, files: PictureFile[]): Promise<Map<unknown, UploadStatus>> {
    const held = new Map<unknown, UploadStatus>();
    for (const { _id, metadata } of files)
      if (Number(metadata.promisedUntil) > Date.now()) held.set(_id.toHexString(), 'promised');
    for (const id of await promotedUploads(this.db, pageId)) held.set(id, 'promoted');
    for (const id of await this.soldFiles(pageId)) held.set(id, 'sold');
    return held;
  }

  /** Their buyers keep their links, also those who are paying now. */
  private soldFiles(pageId: string): Promise<unknown[]> {
    return storeIn(this.db, 'orders').distinct('fileId', { pageId, status: { $in: ['open', 'processing', 'paid'] } });
  }

  private async pagesWithOldUploads(): Promise<string[]> {
    await this.pictures.deleteFreed();
    return this.pictures.pagesWithUnmarkedFrom(new Date(Date.now() - UNUSED_KEPT_MS));
  }

  private async freeExpired(pageId: string): Promise<void> {
    // An upload may have been under way when its page was erased.
    if (await erasuresIn(this.db).findOne({ _id: pageId })) return this.pictures.eraseAll(pageId);
    // With no history to go by, as while a log is being moved, every picture would look unused.
    if ((await this.reader.current(pageId)).version === 0) return;
    for (const file of await this.markFromLog(pageId)) {
      if (!file.metadata.usedAt && Date.now() - file.uploadDate.getTime() > UNUSED_KEPT_MS)
        await this.pictures.free(file);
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
