import { createHash, randomBytes } from 'node:crypto';
import type { FileHandle } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { Injectable } from '@nestjs/common';
import { type Binary, type Collection, Db, GridFSBucket, type GridFSFile, ObjectId } from 'mongodb';
import { heavyWork } from '@backend/platform/page-limiter';
import { storeIn } from '@backend/platform/stores';
import type { UploadType } from '@domain/blocks/kind';
import type { Message } from '@domain/messages/message';
import { msg } from '@domain/messages/page.generated';
import { replacingUploads } from '@domain/page/page-uploads';
import { type Framing, isPictureId } from '@domain/page/picture';
import type { Page } from '@domain/page/state';
import { Refusal } from '@domain/refusal';
import { DAY_MS } from '@domain/traffic/period';
import { runDecoder } from './run-decoder';
import { UploadQuota } from './upload-quota';

const WITHOUT_BYTES = { projection: { 'metadata.small': 0 } };
const NOT_FREED = { 'metadata.isFreed': { $exists: false } };
/** It then belongs to no page, so it takes none of a page's room and outlasts its erasure. */
const FREE = { $set: { 'metadata.isFreed': true }, $unset: { 'metadata.pageId': true } } as const;

export interface PictureFile extends GridFSFile {
  metadata: {
    pageId: string;
    /** The account whose room it goes on taking if it is kept as evidence. Release 0.2 did not record that. */
    chargedTo?: string;
    small?: Binary;
    /** A PDF, which visitors get only through its block. */
    isFile?: true;
    /** When an edit last took it up, or null if none has. Release 0.1 did not record that. */
    usedAt?: Date | null;
    /** The version of the page on which that edit was decided. */
    usedOnVersion?: number;
    /** Until when a subscriber may have a link to it, or be given one on confirming. */
    promisedUntil?: Date;
    /** It has no `pageId` any more. Its bytes are deleted as soon as no abuse report names it. */
    isFreed?: true;
  };
}

/** The store of pictures and files, which never change. `Uploads` decides when one may go. */
@Injectable()
export class Pictures {
  private readonly bucket: GridFSBucket;
  private readonly files: Collection<PictureFile>;
  private readonly chunks: Collection;

  constructor(
    private readonly db: Db,
    private readonly quota: UploadQuota,
  ) {
    this.bucket = new GridFSBucket(db, { bucketName: 'pictures' });
    this.files = storeIn(db, 'pictures.files');
    this.chunks = storeIn(db, 'pictures.chunks');
  }

  /** Decodes and stores a picture. Nothing shows it until a page command names its id. */
  async upload(pageId: string, file: FileHandle, framing: Framing): Promise<{ id: string; notice?: Message }> {
    const { webp, small, notice } = await heavyWork.run(pageId, () => runDecoder(file, framing));
    return { id: await this.store(pageId, webp, small), notice };
  }

  store(pageId: string, webp: Buffer, small?: Buffer): Promise<string> {
    return this.save(pageId, webp.length, () => Readable.from([webp]), { small });
  }

  storeFile(pageId: string, bytes: number, open: () => Readable): Promise<string> {
    return this.save(pageId, bytes, open, { isFile: true });
  }

  /** Gives the id. The same content again gets the same one, counts as new, and uses no more of the quota. */
  private async save(
    pageId: string,
    bytes: number,
    open: () => Readable,
    about: { small?: Buffer; isFile?: true },
  ): Promise<string> {
    const hash = createHash('sha256');
    for await (const chunk of open()) hash.update(chunk as Buffer);
    const filename = hash.update(about.small ?? '').digest('hex');
    const twin = await this.files.findOneAndUpdate(
      { ...ownedBy(pageId), filename },
      { $set: { uploadDate: new Date() } },
      WITHOUT_BYTES,
    );
    if (twin) return twin._id.toHexString();

    const chargedTo = await this.quota.checkPage(pageId, bytes);
    // Not a usual ObjectId, whose counter would let one picture's address lead to a draft's.
    const id = new ObjectId(randomBytes(12));
    const metadata = { pageId, chargedTo, ...about, usedAt: null };
    await pipeline(open(), this.bucket.openUploadStream(filename, { id, metadata }));
    // Uploads that arrived together have each been promised the same room.
    await this.quota.checkPage(pageId, 0).catch(async (error: unknown) => {
      await this.files.updateOne({ _id: id, 'metadata.usedAt': null }, FREE);
      await this.deleteFreed();
      throw error;
    });
    return id.toHexString();
  }

  /** A picture that has no small copy stands in for its own. */
  async read(file: PictureFile, size: 'full' | 'small' = 'full'): Promise<Buffer | undefined> {
    const id = file._id.toHexString();
    if (file.metadata.small && size === 'small') return Buffer.from(file.metadata.small.value());
    const webp = await buffer(this.open(id)).catch(async (error: unknown) => {
      if (await this.fileOf(id)) throw error;
      return undefined;
    });
    // It may have been freed meanwhile.
    return webp?.length === file.length ? webp : undefined;
  }

  /** Gives each copy's id by its original's. One that has been freed has none. */
  async copyAll(ids: Iterable<string>, toPageId: string): Promise<Map<string, string>> {
    const copies = new Map<string, string>();
    for (const id of ids) {
      const copy = await this.copy(id, toPageId);
      if (copy) copies.set(id, copy);
    }
    return copies;
  }

  private async copy(id: string, toPageId: string): Promise<string | undefined> {
    const file = await this.fileOf(id);
    if (file?.metadata.isFile) return this.storeFile(toPageId, file.length, () => this.open(id));
    const webp = file && (await this.read(file));
    return webp
      ? this.store(toPageId, webp, file.metadata.small && Buffer.from(file.metadata.small.value()))
      : undefined;
  }

  open(id: string): Readable {
    return this.bucket.openDownloadStream(new ObjectId(id));
  }

  async fileOf(id: string): Promise<PictureFile | null> {
    return isPictureId(id) ? this.files.findOne({ _id: new ObjectId(id), ...NOT_FREED }) : null;
  }

  /** For operators: also one that was freed, and is kept as evidence for an abuse report. */
  async keptFileOf(id: string): Promise<PictureFile | null> {
    return isPictureId(id) ? this.files.findOne({ _id: new ObjectId(id) }) : null;
  }

  /** Newest first. */
  filesOf(pageId: string): Promise<PictureFile[]> {
    return this.files.find(ownedBy(pageId), WITHOUT_BYTES).sort({ uploadDate: -1 }).toArray();
  }

  /** For a state out of the past, which may name pictures that have been freed since. */
  async withoutFreed(pageId: string, page: Page): Promise<Page> {
    const ids = (await this.filesOf(pageId)).map(({ _id }) => _id.toHexString());
    return replacingUploads(page, new Map(ids.map((id) => [id, id])));
  }

  /** Called before an edit of `version` is appended. Checking and marking are one write, so nothing is freed between. */
  async checkOwned(pageId: string, ids: string[], type: UploadType, version: number): Promise<void> {
    if (ids.length === 0) return;
    const { matchedCount } = await this.files.updateMany(
      {
        ...ownedBy(pageId),
        'metadata.isFile': { $exists: type === 'file' },
        _id: { $in: ids.filter(isPictureId).map((id) => new ObjectId(id)) },
      },
      { $set: { 'metadata.usedAt': new Date() }, $max: { 'metadata.usedOnVersion': version } },
    );
    if (matchedCount < new Set(ids).size) {
      throw new Refusal('missing', `${type}_not_found`, msg.uploadNotFound({ type }));
    }
  }

  /** Noted on the file, so that listing uploads never has to search a long list of subscribers. */
  async promise(fileId: string, days: number): Promise<void> {
    const until = new Date(Date.now() + days * DAY_MS);
    await this.files.updateOne({ _id: new ObjectId(fileId) }, { $max: { 'metadata.promisedUntil': until } });
  }

  /** Records what the log says of a picture, unless an edit has marked it meanwhile. */
  async markAs({ _id }: PictureFile, usedAt: Date | null): Promise<void> {
    await this.files.updateOne({ _id, 'metadata.usedAt': null }, { $set: { 'metadata.usedAt': usedAt } });
  }

  pagesWithUnmarkedFrom(before: Date): Promise<string[]> {
    const filter = { 'metadata.usedAt': null, ...NOT_FREED, uploadDate: { $lt: before } };
    return this.files.distinct('metadata.pageId', filter) as Promise<string[]>;
  }

  /** Frees nothing, and says so, if the picture has been used or uploaded again since `file` was read. */
  async free({ _id, uploadDate, metadata: { usedAt = null, usedOnVersion } }: PictureFile): Promise<boolean> {
    const { matchedCount } = await this.files.updateOne(
      { _id, uploadDate, 'metadata.usedAt': usedAt, 'metadata.usedOnVersion': usedOnVersion ?? { $exists: false } },
      FREE,
    );
    await this.deleteFreed();
    return matchedCount > 0;
  }

  async eraseAll(pageId: string): Promise<void> {
    await this.files.updateMany({ 'metadata.pageId': pageId }, FREE);
    await this.deleteFreed();
  }

  /** Also finishes what a crash left half done, and deletes the evidence of abuse reports that have expired. */
  async deleteFreed(): Promise<void> {
    const freed = (await this.files.distinct('_id', { 'metadata.isFreed': true })).map(String);
    const reports = storeIn<{ uploadIds?: string[] }>(this.db, 'abuseReports');
    const evidence = new Set(await reports.distinct('uploadIds', { uploadIds: { $in: freed } }));
    const ids = freed.filter((id) => !evidence.has(id)).map((id) => new ObjectId(id));
    // The bytes go first. The driver's own order would lose track of them in a crash.
    await this.chunks.deleteMany({ files_id: { $in: ids } });
    await this.files.deleteMany({ _id: { $in: ids } });
  }
}

const ownedBy = (pageId: string) => ({ 'metadata.pageId': pageId, ...NOT_FREED });

export const bytesOf = (files: PictureFile[]) => files.reduce((sum, file) => sum + file.length, 0);

export const pictureNotFound = () => new Refusal('missing', 'picture_not_found', msg.pictureNotFound());
