import { Controller, Get, HttpCode, Param, Post, Res } from '@nestjs/common';
import { ApiExcludeEndpoint } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Db } from 'mongodb';
import type { Actor } from '@backend/access/actor';
import { RateLimit } from '@backend/platform/http/rate-limit';
import { Caller, Can, Public } from '@backend/platform/http/route-access';
import { Settings } from '@backend/platform/settings';
import { checkLookupIsOn } from '../link-lookup/link-lookup';
import { pictureNotFound } from '../pictures/pictures';
import { Feeds } from './feeds';
import { feedPicturesIn } from './stores';

@Controller()
export class FeedsController {
  private readonly refreshes: RateLimit;

  constructor(
    private readonly db: Db,
    private readonly feeds: Feeds,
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

  /** It is a small copy of a public picture, and belongs to no one page. */
  @Get('pictures/feed/:id.webp')
  @ApiExcludeEndpoint()
  @Public()
  async picture(@Param('id') _id: string, @Res() reply: FastifyReply): Promise<void> {
    const picture = await feedPicturesIn(this.db).findOne({ _id });
    if (!picture) throw pictureNotFound();
    void reply.type('image/webp').header('cache-control', 'public, max-age=86400').send(picture.webp.value());
  }
}
