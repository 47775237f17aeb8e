import type { FileHandle } from 'node:fs/promises';
import { Controller, Post, Query } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { ApiBearerAuth } from '@nestjs/swagger';
import { ifGiven } from '../../../domain/changes';
import { LIMITS } from '../../../domain/limits';
import { parseCropArea, picturePath } from '../../../domain/page/picture';
import { Caller } from '../accounts/access';
import { FileOnDisk, TakesFile } from '../http/bodies';
import { RateLimit } from '../http/rate-limit';
import { Settings } from '../installation/settings';
import type { Editor } from '../pages/editor';
import { UploadQuery, type PictureBody } from './pictures.dto';
import { UploadPicture } from './upload-picture';

@Controller()
export class PicturesController {
  private readonly uploads: RateLimit;

  constructor(
    private readonly commands: CommandBus,
    private readonly settings: Settings,
  ) {
    this.uploads = new RateLimit(settings, { what: 'uploads', count: 60, perMinutes: 15 });
  }

  /** Upload a picture, to name as your profile picture, your background or a link's thumbnail. */
  @Post('api/pictures')
  @ApiBearerAuth()
  @TakesFile(LIMITS.pictureBytes)
  async upload(
    @Caller() { pageId }: Editor,
    @FileOnDisk() file: FileHandle,
    @Query() query: UploadQuery,
  ): Promise<PictureBody> {
    await this.uploads.take(pageId);
    const framing = { use: query.use ?? 'avatar', fit: query.fit, area: ifGiven(query.area, parseCropArea) };
    const { id, notice } = await this.commands.execute(new UploadPicture(pageId, file, framing));
    return { id, url: this.settings.publicUrl + picturePath(id), notice };
  }
}
