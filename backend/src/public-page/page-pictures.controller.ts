import { Controller, Get, Param, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Public } from '../accounts/access';
import { pictureNotFound, Pictures } from '../pictures/pictures';

@Controller('pictures')
@ApiExcludeController()
export class PagePicturesController {
  constructor(private readonly pictures: Pictures) {}

  @Get(':id.webp')
  @Public()
  async show(@Param('id') id: string, @Res() reply: FastifyReply): Promise<void> {
    sendPicture(reply, await this.pictures.read(id));
  }

  @Get('small/:id.webp')
  @Public()
  async showSmall(@Param('id') id: string, @Res() reply: FastifyReply): Promise<void> {
    sendPicture(reply, await this.pictures.read(id, 'small'));
  }
}

function sendPicture(reply: FastifyReply, webp: Buffer | undefined): void {
  if (!webp) throw pictureNotFound();
  void reply.type('image/webp').header('cache-control', 'public, max-age=31536000, immutable').send(webp);
}
