import { Controller, Get, HttpCode, Param, Post, Res } from '@nestjs/common';
import { ApiExcludeEndpoint } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Db } from 'mongodb';
import type { Actor } from '@backend/access/actor';
import { RateLimit } from '@backend/platform/http/rate-limit';
import { Caller, Can, Public } from '@backend/platform/http/route-access';
import { Settings } from '@backend/platform/settings';
import { checkLookupIsOn } from '../link-lookup/link-lookup';
import { PageReader } from '../page-reader';
import { pictureNotFound } from '../pictures/pictures';
import { Feeds } from './feeds';
import { feedPicturesIn, shownItemsIn } from './stores';

@Controller()
export class FeedsController {
  private readonly refreshes: RateLimit;

  constructor(
    private readonly db: Db,
    private readonly feeds: Feeds,
    private readonly reader: PageReader,
    private readonly settings: Settings,
  ) {
    this.refreshes = new RateLimit(settings, { count: 20, perMinutes: 15 });
  }

  /** Fetch your page's feeds now. What they hold appears in each block's `latest`. */
  @Post('api/feeds/refresh')
  @Can('edit')
  @HttpCode(202)
  async refresh(@Caller() { pageId, accountId }: Actor): Promise<void> {
    checkLookupIsOn(this.settings);
    await this.refreshes.take(accountId);
    await this.feeds.refresh(pageId);
  }

  /** Only while it is in a feed of a page that is not blocked. An unpublished one's editor shows it too. */
  @Get('pictures/feed/:id.webp')
  @ApiExcludeEndpoint()
  @Public()
  async picture(@Param('id') _id: string, @Res() reply: FastifyReply): Promise<void> {
    const picture =
      (await this.isShown(_id, reply.request.raw.domainPageId)) && (await feedPicturesIn(this.db).findOne({ _id }));
    if (!picture) throw pictureNotFound();
    void reply.type('image/webp').header('cache-control', 'public, max-age=300').send(picture.webp.value());
  }

  private async isShown(pictureId: string, pageId?: string): Promise<boolean> {
    for await (const item of shownItemsIn(this.db).find({ pictureId, ...(pageId && { pageId }) }, { limit: 100 }))
      if ((await this.reader.find(item.pageId))?.page.isBlocked === false) return true;
    return false;
  }
}
