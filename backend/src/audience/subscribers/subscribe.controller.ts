import { Body, Controller, HttpCode, Post, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { PublishedPages } from '@backend/pages/published-pages';
import { AnswersWith, TakesForm } from '@backend/platform/http/bodies';
import { mayReach } from '@backend/platform/http/own-domain';
import { Public } from '@backend/platform/http/route-access';
import { answerForm } from '@backend/visitors/public-page/answer-form';
import { PageHtml } from '@backend/visitors/public-page/page-html';
import { Signups } from './signups';
import { SubscribeRequest } from './subscribers.dto';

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
  @HttpCode(200)
  @AnswersWith(200, 'FormAnswer')
  async subscribe(@Body() form: SubscribeRequest, @Res() reply: FastifyReply): Promise<void> {
    const page = mayReach(reply.request.raw, form.pageId) ? await this.pages.byId(form.pageId) : undefined;
    await answerForm(this.html, page, reply, { status: 200, tooMany: 'tooMany' }, (found) =>
      this.signups.take(found, form, reply.request),
    );
  }
}
