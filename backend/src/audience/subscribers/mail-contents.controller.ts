import { Controller, Get, Param, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { pictureNotFound, Pictures } from '@backend/pages/pictures/pictures';
import { PublishedPages } from '@backend/pages/published-pages';
import { languageOf } from '@backend/platform/http/language';
import { Public } from '@backend/platform/http/route-access';
import { PageHtml } from '@backend/visitors/public-page/page-html';
import { noticeWords } from '@domain/messages/notice-words.generated';
import { PrivateFiles } from '../private-files';
import { SignedLinks } from '../signed-links';

/** The file and the pictures that a mail refers to. */
@Controller('list')
@ApiExcludeController()
@Public()
export class MailContentsController {
  constructor(
    private readonly links: SignedLinks,
    private readonly files: PrivateFiles,
    private readonly pictures: Pictures,
    private readonly pages: PublishedPages,
    private readonly html: PageHtml,
  ) {}

  @Get('file/:token')
  async file(@Param('token') token: string, @Res() reply: FastifyReply): Promise<void> {
    const [fileId = ''] = this.links.valuesIn('file', token);
    const page = await this.pageOf(fileId);
    const form = page?.view.blocks.find((block) => block.kind === 'signup' && block.fileId === fileId);
    const title = form?.kind === 'signup' ? form.title : 'download';
    if (this.links.fileIn(token) && (await this.files.send(fileId, title, reply))) return;
    const language = page?.view.language ?? languageOf(reply.request);
    this.html.sendMessage({ heading: noticeWords(language).linkExpired, language }, page, reply, 410);
  }

  /** It is the same for every reader, so it tells nobody who has opened a mail. It outlasts its place on the page. */
  @Get('picture/:token')
  async picture(@Param('token') token: string, @Res() reply: FastifyReply): Promise<void> {
    const [id = ''] = this.links.valuesIn('picture', token);
    const file = (await this.pageOf(id)) && (await this.pictures.fileOf(id));
    const webp = file && (await this.pictures.read(file));
    if (!webp) throw pictureNotFound();
    void reply.type('image/webp').header('cache-control', 'public, max-age=300').send(webp);
  }

  private async pageOf(uploadId: string) {
    const file = await this.pictures.fileOf(uploadId);
    return file ? this.pages.byId(file.metadata.pageId) : undefined;
  }
}
