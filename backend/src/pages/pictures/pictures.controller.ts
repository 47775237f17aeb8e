import type { FileHandle } from 'node:fs/promises';
import { Controller, Delete, Get, HttpCode, Param, Post, Query } from '@nestjs/common';
import type { Actor } from '@backend/access/actor';
import { FileOnDisk, TakesFile } from '@backend/platform/http/bodies';
import { RateLimit } from '@backend/platform/http/rate-limit';
import { Caller, Can } from '@backend/platform/http/route-access';
import { Settings } from '@backend/platform/settings';
import type { Uploaded, UploadList } from '@domain/api/pictures';
import { ifGiven } from '@domain/changes';
import { LIMITS } from '@domain/limits';
import { word } from '@domain/messages/message';
import { msg } from '@domain/messages/page.generated';
import { parseCropArea, picturePath } from '@domain/page/picture';
import { Pictures } from './pictures';
import { UploadQuery } from './pictures.dto';
import { Uploads } from './uploads';

@Controller('api/pictures')
export class PicturesController {
  private readonly rate: RateLimit;

  constructor(
    private readonly pictures: Pictures,
    private readonly uploads: Uploads,
    private readonly settings: Settings,
  ) {
    this.rate = new RateLimit(settings, { what: msg.limitedUploads(), count: 60, perMinutes: 15 });
  }

  /** Upload a picture, to name as your profile picture, your background or a link's thumbnail. Unused, it expires after a day. */
  @Post()
  @Can('edit')
  @TakesFile(LIMITS.pictureBytes)
  async upload(
    @Caller() { accountId, pageId, language }: Actor,
    @FileOnDisk() file: FileHandle,
    @Query() query: UploadQuery,
  ): Promise<Uploaded> {
    await this.rate.take(accountId);
    const framing = { use: query.use ?? 'avatar', fit: query.fit, area: ifGiven(query.area, parseCropArea) };
    const { id, notice } = await this.pictures.upload(pageId, file, framing);
    return { id, url: this.settings.publicUrl + picturePath(id), notice: notice && word(notice, language) };
  }

  /** List your uploads, and how much of your room they take. */
  @Get()
  @Can('read')
  list(@Caller() { pageId }: Actor): Promise<UploadList> {
    return this.uploads.list(pageId);
  }

  /** Delete an upload that is not on your page, for good. Earlier versions go without it. Repeating this is safe. */
  @Delete(':id')
  @Can('edit')
  @HttpCode(204)
  free(@Caller() { pageId }: Actor, @Param('id') id: string): Promise<void> {
    return this.uploads.free(pageId, id);
  }
}
