import { Body, Controller, HttpCode, Post, Res } from '@nestjs/common';
import { ApiOkResponse } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { noticeWords } from '../../../../domain/language/notice-words';
import { pageWords } from '../../../../domain/language/page-words';
import { pageNotFound } from '../../../../domain/page/decide';
import { Refusal } from '../../../../domain/refusal';
import { PublishedPages } from '../../pages/published-pages';
import { isForm, TakesForm } from '../../platform/http/bodies';
import { describeError, Throttled } from '../../platform/http/errors';
import { Public } from '../../platform/http/route-access';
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
    const page = await this.pages.byId(form.pageId);
    const wantsHtml = isForm(reply.request);
    try {
      if (!page) throw pageNotFound();
      const message = await this.signups.take(page, form, reply.request);
      if (wantsHtml) this.html.sendMessage({ heading: message }, page, reply);
      else void reply.send({ message });
    } catch (caught) {
      const error = inLanguage(caught, page?.view.language ?? 'en');
      const { statusCode, message } = describeError(error);
      if (!wantsHtml || statusCode === 500) throw error;
      this.html.sendMessage({ heading: message }, page, reply, statusCode);
    }
  }
}

function inLanguage(error: unknown, language: string): unknown {
  if (error instanceof Throttled) return new Throttled(noticeWords(language).tooMany, error.retryAfterSeconds);
  const { statusCode, code } = describeError(error);
  return statusCode === 503 ? new Refusal('unavailable', code, pageWords(language).tryAgain) : error;
}
