import { Body, Controller, HttpCode, Post, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { type PublishedPage, PublishedPages } from '@backend/pages/published-pages';
import { AnswersWith, TakesForm } from '@backend/platform/http/bodies';
import { takeAll } from '@backend/platform/http/charges';
import { mayReach } from '@backend/platform/http/own-domain';
import { networkOf, RateLimit } from '@backend/platform/http/rate-limit';
import { Public } from '@backend/platform/http/route-access';
import { Settings } from '@backend/platform/settings';
import type { FormAnswer } from '@domain/api/forms';
import { linksOpenedBy } from '@domain/blocks/locked';
import { noticeWords } from '@domain/messages/notice-words.generated';
import { Refusal } from '@domain/refusal';
import { answerForm, inPageLanguage } from '../public-page/answer-form';
import { PageHtml } from '../public-page/page-html';
import { UnlockRequest } from './gates.dto';

@Controller('api/unlock')
export class GatesController {
  private readonly perNetwork: RateLimit;
  private readonly perPage: RateLimit;

  constructor(
    private readonly pages: PublishedPages,
    private readonly html: PageHtml,
    settings: Settings,
  ) {
    // Only wrong guesses count, and a crowd behind one address makes a few.
    this.perNetwork = new RateLimit(settings, { count: 30, perMinutes: 15 });
    this.perPage = new RateLimit(settings, { count: 1000, perMinutes: 60 });
  }

  /** Give a link's or a group's code, and get its addresses. A posted form gets HTML back. */
  @Post()
  @Public()
  @TakesForm(16 * 1024)
  @HttpCode(200)
  @AnswersWith(200, 'FormAnswer')
  async unlock(@Body() form: UnlockRequest, @Res() reply: FastifyReply): Promise<void> {
    const page = mayReach(reply.request.raw, form.pageId) ? await this.pages.byId(form.pageId) : undefined;
    await answerForm(this.html, page, reply, { status: 200, tooMany: 'tooManyGuesses' }, (found) =>
      this.open(found, form, networkOf(reply.request.ip)),
    );
  }

  private async open(page: PublishedPage, { blockId, code }: UnlockRequest, network: string): Promise<FormAnswer> {
    const charges: [RateLimit, string][] = [
      [this.perNetwork, `${page.id} ${network}`],
      [this.perPage, page.id],
    ];
    await takeAll(charges);
    const words = noticeWords(page.view.language);
    // A link inside a group that is shut is not on the page yet.
    const links = page.view.blocks.some(({ id }) => id === blockId) && linksOpenedBy(code, blockId, page.lockedBlocks);
    if (!links) throw new Refusal('forbidden', 'code_wrong', inPageLanguage(words.codeWrong));
    for (const [limit, key] of charges) await limit.giveBack(key);
    return { message: words.codeRight, links: links.map(({ id, title: label, url }) => ({ id, label, url })) };
  }
}
