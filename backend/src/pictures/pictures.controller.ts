import { Controller, Get, Param, Post, Query, Res } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { ApiBearerAuth, ApiExcludeEndpoint } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { ifGiven } from '../../../domain/changes';
import { LIMITS } from '../../../domain/limits';
import { parseCropArea, picturePath } from '../../../domain/page/picture';
import { Caller, Public } from '../accounts/access';
import { FileBody, TakesFile } from '../http/bodies';
import { RateLimit } from '../http/rate-limit';
import { Settings } from '../installation/settings';
import type { Editor } from '../pages/editor';
import { pictureNotFound, Pictures } from './pictures';
import { UploadQuery, type PictureBody } from './pictures.dto';
import { UploadPicture } from './upload-picture';

@Controller()
export class PicturesController {
  private readonly uploads: RateLimit;

  constructor(
    private readonly commands: CommandBus,
    private readonly pictures: Pictures,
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
    @FileBody() file: Buffer,
    @Query() query: UploadQuery,
  ): Promise<PictureBody> {
    await this.uploads.take(pageId);
    const framing = { use: query.use ?? 'avatar', fit: query.fit, area: ifGiven(query.area, parseCropArea) };
    const id = await this.commands.execute(new UploadPicture(pageId, file, framing));
    return { id, url: this.settings.publicUrl + picturePath(id) };
  }

  @Get('pictures/:id.webp')
  @Public()
  @ApiExcludeEndpoint()
  async show(@Param('id') id: string, @Res() reply: FastifyReply): Promise<void> {
    sendPicture(reply, await this.pictures.read(id));
  }

  @Get('pictures/small/:id.webp')
  @Public()
  @ApiExcludeEndpoint()
  async showSmall(@Param('id') id: string, @Res() reply: FastifyReply): Promise<void> {
    sendPicture(reply, await this.pictures.read(id, 'small'));
  }
}

function sendPicture(reply: FastifyReply, webp: Buffer | undefined): void {
  if (!webp) throw pictureNotFound();
  void reply.type('image/webp').header('cache-control', 'public, max-age=31536000, immutable').send(webp);
}
