import { Body, Controller, Get, HttpCode, Post } from '@nestjs/common';
import type { Actor } from '@backend/access/actor';
import { PageReader } from '@backend/pages/page-reader';
import { Caller, Can } from '@backend/platform/http/route-access';
import type { SortProposal } from '@domain/api/auto-sort';
import type { PageView } from '@domain/api/page';
import { isSame } from '@domain/changes';
import { word } from '@domain/messages/message';
import { proposalOutdated } from '@domain/page/decide-lists';
import { AutoSort } from './auto-sort';
import { ApplySortRequest } from './auto-sort.dto';

@Controller('api/auto-sort')
export class AutoSortController {
  constructor(
    private readonly reader: PageReader,
    private readonly autoSort: AutoSort,
  ) {}

  /** Read the order that recent clicks speak for, and why. */
  @Get()
  @Can('read')
  async propose(@Caller() { pageId, language }: Actor): Promise<SortProposal> {
    const proposal = await this.autoSort.propose(pageId, await this.reader.current(pageId));
    const links = proposal.links.map((link) => ({ ...link, reason: word(link.reason, language) }));
    return { ...proposal, explanation: word(proposal.explanation, language), links };
  }

  /** Put your links in that order, as one change. */
  @Post()
  @Can('edit')
  @HttpCode(200)
  async apply(@Caller() actor: Actor, @Body() { ids }: ApplySortRequest): Promise<PageView> {
    const { pageId } = actor;
    const page = await this.reader.current(pageId);
    const proposal = await this.autoSort.propose(pageId, page);
    if (ids && !isSame(ids, proposal.ids)) throw proposalOutdated();
    return this.autoSort.apply(actor, page, proposal);
  }
}
