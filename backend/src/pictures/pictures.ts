import { createHash, randomBytes } from 'node:crypto';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Db, GridFSBucket, ObjectId, type Binary } from 'mongodb';
import { formatBytes, LIMITS } from '../../../domain/limits';
import { isPictureId } from '../../../domain/page/picture';
import { Refusal } from '../../../domain/refusal';

const BUCKET = 'pictures';
const WITHOUT_BYTES = { projection: { 'metadata.small': 0 } };

/** Uploads never change, and stay as long as the account does, since history refers to them. */
@Injectable()
export class Pictures implements OnModuleInit {
  private readonly bucket: GridFSBucket;

  constructor(private readonly db: Db) {
    this.bucket = new GridFSBucket(db, { bucketName: BUCKET });
  }

  async onModuleInit(): Promise<void> {
    await this.db.collection(`${BUCKET}.files`).createIndex({ 'metadata.pageId': 1 });
    // The driver makes this only for an empty bucket, which a restored one is not.
    await this.db.collection(`${BUCKET}.chunks`).createIndex({ files_id: 1, n: 1 }, { unique: true });
  }

  /** Gives the id. The same picture again gets the same one, and uses no more of the quota. */
  async store(pageId: string, webp: Buffer, small?: Buffer): Promise<string> {
    const filename = createHash('sha256')
      .update(webp)
      .update(small ?? '')
      .digest('hex');
    const stored = await this.bucket.find({ 'metadata.pageId': pageId }, WITHOUT_BYTES).toArray();
    const twin = stored.find((file) => file.filename === filename);
    if (twin) return twin._id.toHexString();

    if (stored.reduce((sum, file) => sum + file.length, webp.length) > LIMITS.pictureQuotaBytes) {
      const quota = formatBytes(LIMITS.pictureQuotaBytes);
      throw new Refusal('conflict', 'picture_quota', `Your uploads have reached the limit of ${quota} for one account`);
    }
    // Not a usual ObjectId, whose counter would let one picture's address lead to a draft's.
    const id = new ObjectId(randomBytes(12));
    await pipeline(Readable.from([webp]), this.bucket.openUploadStream(filename, { id, metadata: { pageId, small } }));
    return id.toHexString();
  }

  /** A picture that has no small copy stands in for its own. */
  async read(id: string, size: 'full' | 'small' = 'full'): Promise<Buffer | undefined> {
    const [file] = isPictureId(id) ? await this.bucket.find({ _id: new ObjectId(id) }).toArray() : [];
    const small = file?.metadata?.small as Binary | undefined;
    if (small && size === 'small') return Buffer.from(small.value());
    return file && buffer(this.open(id));
  }

  async pageIdOf(id: string): Promise<string | undefined> {
    const file = isPictureId(id) ? await this.bucket.find({ _id: new ObjectId(id) }, WITHOUT_BYTES).next() : null;
    return file?.metadata?.pageId as string | undefined;
  }

  open(id: string): Readable {
    return this.bucket.openDownloadStream(new ObjectId(id));
  }

  idsOf(pageId: string): Promise<string[]> {
    return this.bucket
      .find({ 'metadata.pageId': pageId }, WITHOUT_BYTES)
      .map(({ _id }) => _id.toHexString())
      .toArray();
  }

  /** The bytes go first. The driver's own order would lose track of them in a crash. */
  async eraseAll(pageId: string): Promise<void> {
    const ids = (await this.idsOf(pageId)).map((id) => new ObjectId(id));
    await this.db.collection(`${BUCKET}.chunks`).deleteMany({ files_id: { $in: ids } });
    await this.db.collection(`${BUCKET}.files`).deleteMany({ _id: { $in: ids } });
  }

  async checkOwned(pageId: string, ids: string[]): Promise<void> {
    if (ids.length === 0) return;
    const owned = new Set(await this.idsOf(pageId));
    if (!ids.every((id) => owned.has(id))) throw pictureNotFound();
  }
}

export const pictureNotFound = () => new Refusal('missing', 'picture_not_found', 'Picture not found');
