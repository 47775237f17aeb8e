import { Body, Controller, HttpCode, Post, Res } from '@nestjs/common';
import { ApiOkResponse } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { PublishedPages } from '../../pages/published-pages';
import { TakesForm } from '../../platform/http/bodies';
import { mayReach } from '../../platform/http/own-domain';
import { Public } from '../../platform/http/route-access';
import { answerForm } from '../public-page/answer-form';
import { PageHtml } from '../public-page/page-html';
import { Signups } from './signups';
import { SubscribedBody, SubscribeRequest } from './subscribers.dto';

/** Room for the longest consent wording in any script, and two long addresses. */
const BODY_BYTES = 16 * 1024;

@Controller('api/subscribe')
export class SubscribeController {
  constructor(
    private readonly pages: PublishedPages,
    private readonly signups: Signups,
    private readonly html: PageHtml,
  ) {}

  /** Sign up in a page's form. Where the site sends mail, the address must then be confirmed. A posted form gets HTML back. */
  @Post()
  @Public()
  @TakesForm(BODY_BYTES)
  @ApiOkResponse({ type: SubscribedBody })
  @HttpCode(200)
  async subscribe(@Body() form: SubscribeRequest, @Res() reply: FastifyReply): Promise<void> {
    const page = mayReach(reply.request.raw, form.pageId) ? await this.pages.byId(form.pageId) : undefined;
    await answerForm(this.html, page, reply, { status: 200, tooMany: 'tooMany' }, (found) =>
      this.signups.take(found, form, reply.request),
    );
  }
}
