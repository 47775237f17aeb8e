import { Body, Controller, Get, HttpCode, Post } from '@nestjs/common';
import { ApiBearerAuth } from '@nestjs/swagger';
import { isSame } from '../../../../domain/changes';
import { proposalOutdated } from '../../../../domain/page/decide-links';
import { Caller } from '../../access/access-guard';
import type { Editor } from '../../access/actor';
import { PageReader } from '../../pages/page-reader';
import type { PageBody } from '../../pages/page.dto';
import { AutoSort } from './auto-sort';
import { ApplySortRequest, type ProposalBody } from './auto-sort.dto';

@Controller('api/auto-sort')
@ApiBearerAuth()
export class AutoSortController {
  constructor(
    private readonly states: PageReader,
    private readonly autoSort: AutoSort,
  ) {}

  /** Read the order that recent clicks speak for, and why. */
  @Get()
  async propose(@Caller() { pageId }: Editor): Promise<ProposalBody> {
    return this.autoSort.propose(pageId, await this.states.current(pageId));
  }

  /** Put your links in that order, as one change. */
  @Post()
  @HttpCode(200)
  async apply(@Caller() { pageId, actionId }: Editor, @Body() { ids }: ApplySortRequest): Promise<PageBody> {
    const page = await this.states.current(pageId);
    const proposal = await this.autoSort.propose(pageId, page);
    if (ids && !isSame(ids, proposal.ids)) throw proposalOutdated();
    return this.autoSort.apply(pageId, page, proposal, actionId);
  }
}
