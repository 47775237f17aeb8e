import { Controller, Get, Query } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import type { Actor } from '@backend/access/actor';
import { Caller, Can } from '@backend/platform/http/route-access';
import type { EditEffect, Explanation } from '@domain/api/explanation';
import { EditEffects } from './edit-effects';
import { EditEffectsRequest, ExplainRequest } from './explain.dto';
import { GetExplanation } from './get-explanation';

@Controller('api/analytics')
@Can('read')
export class ExplainController {
  constructor(
    private readonly queries: QueryBus,
    private readonly effects: EditEffects,
  ) {}

  /** Explain the change in clicks, sign-ups, enquiries or sales from the period before. */
  @Get('explain')
  change(@Caller() { pageId, language }: Actor, @Query() query: ExplainRequest): Promise<Explanation> {
    return this.queries.execute(new GetExplanation(pageId, query, language));
  }

  /** Read each edited block's rate of clicks before and after, for one page of History. */
  @Get('edits')
  edits(@Caller() { pageId }: Actor, @Query() { before }: EditEffectsRequest): Promise<EditEffect[]> {
    return this.effects.list(pageId, before === undefined ? undefined : Number(before));
  }
}
