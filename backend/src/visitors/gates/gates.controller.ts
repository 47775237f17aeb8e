import { Body, Controller, HttpCode, Post, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { countingMisses } from '@backend/identity/guesses';
import { type PublishedPage, PublishedPages } from '@backend/pages/published-pages';
import { AnswersWith, TakesForm } from '@backend/platform/http/bodies';
import type { Charge } from '@backend/platform/http/charges';
import { mayReach } from '@backend/platform/http/own-domain';
import { networkOf, type RateLimit } from '@backend/platform/http/rate-limit';
import { Public } from '@backend/platform/http/route-access';
import { StoredLimits } from '@backend/platform/http/stored-limits';
import type { FormAnswer } from '@domain/api/forms';
import type { LinkBlock } from '@domain/blocks/kinds/link';
import { gateWords, linksOpenedBy } from '@domain/blocks/locked';
import { noticeWords } from '@domain/messages/notice-words.generated';
import { pageWords } from '@domain/messages/page-words.generated';
import { Refusal } from '@domain/refusal';
import { answerForm, inPageLanguage } from '../public-page/answer-form';
import { PageHtml } from '../public-page/page-html';
import { UnlockRequest } from './gates.dto';

@Controller('api/unlock')
export class GatesController {
  private readonly perNetwork: RateLimit;
  private readonly perBlock: RateLimit;

  constructor(
    private readonly pages: PublishedPages,
    private readonly html: PageHtml,
    limits: StoredLimits,
  ) {
    // Only wrong guesses count, and a crowd behind one address makes a few.
    this.perNetwork = limits.create('gate-network', { count: 30, perMinutes: 15 });
    this.perBlock = limits.create('gate-block', { count: 1000, perMinutes: 60 });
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
    const words = noticeWords(page.view.language);
    // A link inside a group that is shut is not on the page yet.
    const isShown = page.view.blocks.some(({ id }) => id === blockId);
    const links = isShown ? linksOpenedBy(code, blockId, page.lockedBlocks) : [];
    const charges: Charge[] = [
      [this.perNetwork, `${page.id} ${network}`],
      [this.perBlock, `${page.id} ${isShown && blockId}`],
    ];
    if (!(await countingMisses(charges, () => Promise.resolve(links.length > 0))))
      throw new Refusal('forbidden', 'code_wrong', inPageLanguage(words.codeWrong));
    const labelOf = ({ title, price, gate }: LinkBlock) =>
      [title, price, gate && gate.type !== 'code' && gateWords(gate, pageWords(page.view.language)).hint]
        .filter(Boolean)
        .join(' · ');
    return {
      message: words.codeRight,
      links: links.map((link) => ({ id: link.id, label: labelOf(link), url: link.url })),
    };
  }
}
