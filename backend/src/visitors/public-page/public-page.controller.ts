import { Controller, Get, Param, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Db } from 'mongodb';
import { DraftPreviews } from '@backend/pages/drafts/draft-previews';
import { formerHandlesIn } from '@backend/pages/former-handles';
import { type PublishedPage, PublishedPages } from '@backend/pages/published-pages';
import { Public } from '@backend/platform/http/route-access';
import { pageNotFound } from '@domain/page/decide';
import { usernameIn } from '@domain/page/page-path';
import { PageHtml } from './page-html';
import { ShareImages } from './share-image/share-images';

@Controller()
@ApiExcludeController()
@Public()
export class PublicPageController {
  constructor(
    private readonly db: Db,
    private readonly pages: PublishedPages,
    private readonly previews: DraftPreviews,
    private readonly html: PageHtml,
    private readonly shareImages: ShareImages,
  ) {}

  @Get('u/:username')
  show(@Param('username') written: string, @Res() reply: FastifyReply): Promise<void> {
    return this.html.send(this.pages.byUsername(usernameIn(written)), reply, written);
  }

  /** The address as other sites would write it. */
  @Get(['@:username', 'U/:username'])
  showByHandle(@Param('username') written: string, @Res() reply: FastifyReply): Promise<void> {
    return this.html.send(this.byHandle(written), reply, `@${written}`);
  }

  @Get(['u/:username/share.jpg', 'live/:pageId/share.jpg'])
  async shareImage(
    @Param() { username = '', pageId }: { username?: string; pageId?: string },
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const page = await (pageId ? this.pages.byId(pageId) : this.pages.byUsername(username));
    if (!page) throw pageNotFound();
    const image = await this.shareImages.of(page);
    void reply.type('image/jpeg').header('cache-control', 'no-cache').send(image);
  }

  /** The same document, for a page that is already open and has heard of a change, and for its own domain. */
  @Get('live/:pageId')
  showAgain(@Param('pageId') pageId: string, @Res() reply: FastifyReply): Promise<void> {
    return this.html.send(this.pages.byId(pageId), reply);
  }

  @Get('peek/:token')
  showDraft(@Param('token') token: string, @Res() reply: FastifyReply): Promise<void> {
    return this.html.send(this.previews.find(token), reply);
  }

  /** Browsers ask for these wherever a document names no icon. */
  @Get(['favicon.ico', 'apple-touch-icon.png'])
  icon(@Res() reply: FastifyReply): void {
    if (reply.request.raw.domainPageId) void reply.redirect('/icon.png', 302);
    else this.html.sendSiteIcon(reply);
  }

  private async byHandle(written: string): Promise<PublishedPage | undefined> {
    const former = await formerHandlesIn(this.db).findOne({ _id: written });
    return former ? this.pages.byId(former.pageId) : this.pages.byUsername(usernameIn(written));
  }
}
