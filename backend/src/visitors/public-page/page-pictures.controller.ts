import { Controller, Get, Param, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { OptionalSignIn } from '@backend/access/optional-sign-in';
import { DraftPreviews } from '@backend/pages/drafts/draft-previews';
import { PageReader } from '@backend/pages/page-reader';
import { type PictureFile, pictureNotFound, Pictures } from '@backend/pages/pictures/pictures';
import { PublicUploads } from '@backend/pages/pictures/public-uploads';
import { mayReach } from '@backend/platform/http/own-domain';
import { Public } from '@backend/platform/http/route-access';
import { uploadsIn } from '@domain/page/page-uploads';

/** A picture never changes, but who may see it does. So every cache asks again after five minutes. */
const CACHING = {
  public: { 'cache-control': 'public, max-age=300', 'cdn-cache-control': 'max-age=300' },
  private: { 'cache-control': 'private, max-age=300', vary: 'cookie, authorization' },
};

interface Asked {
  id: string;
  /** The token of a draft's private link. */
  token?: string;
}

@Controller()
@ApiExcludeController()
@Public()
export class PagePicturesController {
  constructor(
    private readonly pictures: Pictures,
    private readonly publicUploads: PublicUploads,
    private readonly previews: DraftPreviews,
    private readonly reader: PageReader,
    private readonly signedIn: OptionalSignIn,
  ) {}

  @Get(['pictures/:id.webp', 'peek/:token/pictures/:id.webp'])
  show(@Param() asked: Asked, @Res() reply: FastifyReply): Promise<void> {
    return this.send(asked, 'full', reply);
  }

  @Get(['pictures/small/:id.webp', 'peek/:token/pictures/small/:id.webp'])
  showSmall(@Param() asked: Asked, @Res() reply: FastifyReply): Promise<void> {
    return this.send(asked, 'small', reply);
  }

  /** A reported page's PDF, for operators. Visitors get a file only through its block. */
  @Get('pictures/:id.pdf')
  async download(@Param('id') id: string, @Res() reply: FastifyReply): Promise<void> {
    const file = (await this.signedIn.isOperator(reply.request)) && (await this.pictures.keptFileOf(id));
    if (!file || !file.metadata.isFile) throw pictureNotFound();
    await reply
      .type('application/pdf')
      .headers({ 'content-disposition': 'attachment', 'cache-control': 'no-store' })
      .send(this.pictures.open(id));
  }

  private async send(asked: Asked, size: 'full' | 'small', reply: FastifyReply): Promise<void> {
    const file = await this.pictures.keptFileOf(asked.id);
    const access = file && !file.metadata.isFile && (await this.accessTo(file, asked, reply.request));
    if (!access) throw pictureNotFound();
    const headers = { ...CACHING[access], etag: `"${asked.id}"` };
    if (reply.request.headers['if-none-match']?.includes(headers.etag))
      return void reply.code(304).headers(headers).send();
    const webp = await this.pictures.read(file, size);
    if (!webp) throw pictureNotFound();
    void reply.type('image/webp').headers(headers).send(webp);
  }

  /** Undefined if this request may not have the picture. */
  private async accessTo(
    { metadata: { pageId, isFreed } }: PictureFile,
    { id, token }: Asked,
    request: FastifyRequest,
  ): Promise<keyof typeof CACHING | undefined> {
    if (isFreed) return (await this.signedIn.isOperator(request)) ? 'private' : undefined;
    if (!mayReach(request.raw, pageId)) return undefined;
    if (token !== undefined) {
      const draft = await this.previews.find(token);
      return draft && uploadsIn(draft.view).has(id) ? 'private' : undefined;
    }
    const status = await this.publicUploads.statusOf(pageId, id);
    if (status === 'shown') return 'public';
    // Operators have to see a reported page as it was, even once it is blocked.
    const maySee =
      status === 'justRemoved' ||
      (await this.isOpenToSender(request, pageId)) ||
      (await this.signedIn.isOperator(request));
    return maySee ? 'private' : undefined;
  }

  /** Members see all of their page's pictures, unless it is blocked. */
  private async isOpenToSender(request: FastifyRequest, pageId: string): Promise<boolean> {
    return (
      (await this.signedIn.isMember(request, pageId)) && (await this.reader.find(pageId))?.page.isBlocked === false
    );
  }
}
