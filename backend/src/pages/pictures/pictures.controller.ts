import type { FileHandle } from 'node:fs/promises';
import { Controller, Delete, Get, HttpCode, Param, Post, Query } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { ApiBearerAuth } from '@nestjs/swagger';
import { ifGiven } from '../../../../domain/changes';
import { LIMITS } from '../../../../domain/limits';
import { parseCropArea, picturePath } from '../../../../domain/page/picture';
import { Caller } from '../../access/access-guard';
import type { Editor } from '../../access/actor';
import { FileOnDisk, TakesFile } from '../../platform/http/bodies';
import { RateLimit } from '../../platform/http/rate-limit';
import { Settings } from '../../platform/settings';
import { UploadQuery, type PictureBody, type UploadListBody } from './pictures.dto';
import { UploadPicture } from './upload-picture';
import { Uploads } from './uploads';

@Controller('api/pictures')
@ApiBearerAuth()
export class PicturesController {
  private readonly rate: RateLimit;

  constructor(
    private readonly commands: CommandBus,
    private readonly uploads: Uploads,
    private readonly settings: Settings,
  ) {
    this.rate = new RateLimit(settings, { what: 'uploads', count: 60, perMinutes: 15 });
  }

  /** Upload a picture, to name as your profile picture, your background or a link's thumbnail. Unused, it expires after a day. */
  @Post()
  @TakesFile(LIMITS.pictureBytes)
  async upload(
    @Caller() { pageId }: Editor,
    @FileOnDisk() file: FileHandle,
    @Query() query: UploadQuery,
  ): Promise<PictureBody> {
    await this.rate.take(pageId);
    const framing = { use: query.use ?? 'avatar', fit: query.fit, area: ifGiven(query.area, parseCropArea) };
    const { id, notice } = await this.commands.execute(new UploadPicture(pageId, file, framing));
    return { id, url: this.settings.publicUrl + picturePath(id), notice };
  }

  /** List your uploads, and how much of your room they take. */
  @Get()
  list(@Caller() { pageId }: Editor): Promise<UploadListBody> {
    return this.uploads.list(pageId);
  }

  /** Delete an upload that is not on your page, for good. Earlier versions go without it. Repeating this is safe. */
  @Delete(':id')
  @HttpCode(204)
  free(@Caller() { pageId }: Editor, @Param('id') id: string): Promise<void> {
    return this.uploads.free(pageId, id);
  }
}
