import type { FileHandle } from 'node:fs/promises';
import { Controller, Post } from '@nestjs/common';
import type { Actor } from '@backend/access/actor';
import { FileOnDisk, TakesFile } from '@backend/platform/http/bodies';
import { RateLimit } from '@backend/platform/http/rate-limit';
import { Caller, Can } from '@backend/platform/http/route-access';
import { Settings } from '@backend/platform/settings';
import type { UploadedFile } from '@domain/api/pictures';
import { LIMITS } from '@domain/limits';
import { msg } from '@domain/messages/page.generated';
import { checkPdf, OPENING_BYTES } from './check-pdf';
import { Pictures } from './pictures';

@Controller('api/files')
export class FilesController {
  private readonly rate: RateLimit;

  constructor(
    private readonly pictures: Pictures,
    settings: Settings,
  ) {
    this.rate = new RateLimit(settings, { what: msg.limitedUploads(), count: 60, perMinutes: 15 });
  }

  /** Upload a PDF, to name in a file block. `/api/pictures` lists and deletes it. Unused, it expires after a day. */
  @Post()
  @Can('edit')
  @TakesFile(LIMITS.fileBytes)
  async upload(@Caller() { accountId, pageId }: Actor, @FileOnDisk() file: FileHandle): Promise<UploadedFile> {
    await this.rate.take(accountId);
    const { buffer, bytesRead } = await file.read(Buffer.alloc(OPENING_BYTES), 0, OPENING_BYTES, 0);
    await checkPdf(buffer.subarray(0, bytesRead));
    const { size } = await file.stat();
    const id = await this.pictures.storeFile(pageId, size, () => file.createReadStream({ start: 0, autoClose: false }));
    return { id, bytes: size };
  }
}
