import { Body, Controller, Get, HttpCode, Param, Post } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import type { Actor } from '@backend/access/actor';
import { ChangePage } from '@backend/pages/change-page';
import { Caller, Can } from '@backend/platform/http/route-access';
import { Settings } from '@backend/platform/settings';
import { verdictOf, winnerOf } from '@domain/ab-tests/verdict';
import type { AbTestResult } from '@domain/api/ab-tests';
import type { PageView } from '@domain/api/page';
import { word } from '@domain/messages/message';
import { msg } from '@domain/messages/report.generated';
import type { TestCommand } from '@domain/page/commands';
import { Refusal } from '@domain/refusal';
import { ReportInputs } from '../report-inputs';
import { EndTestRequest, StartTestRequest } from './ab-tests.dto';

@Controller('api/ab-tests')
export class AbTestsController {
  constructor(
    private readonly inputs: ReportInputs,
    private readonly commands: CommandBus,
    private readonly settings: Settings,
  ) {}

  /** Read the results of the running test and the last ten, newest first. */
  @Get()
  @Can('read')
  async list(@Caller() { pageId, language }: Actor): Promise<AbTestResult[]> {
    const { page, traffic } = await this.inputs.of(pageId);
    const all = [
      ...(page.test ? [{ ...page.test, endedIn: Number.MAX_SAFE_INTEGER, endedAt: null, kept: null }] : []),
      ...page.pastTests,
    ];
    if (all.length === 0) return [];

    const tests = all.map(({ id, endedIn, goalIds, goal }) => ({ from: id, to: endedIn, goalIds, goal }));
    const counted = await traffic.ask({ kind: 'variants', tests });
    return all.flatMap(({ endedIn, goalIds, ...test }, index) => {
      const sides = counted[index];
      if (!sides) return [];
      const verdict = word(verdictOf(sides.a, sides.b, !test.endedAt, test.goal), language);
      return { ...test, sides, winner: winnerOf(sides.a, sides.b), verdict };
    });
  }

  /** Show half of the visitors a block with another title, picture or position. */
  @Post()
  @Can('edit')
  start(@Caller() actor: Actor, @Body() { blockId, aspect, b, goal }: StartTestRequest): Promise<PageView> {
    if (this.settings.visitorId !== 'stored')
      throw new Refusal('conflict', 'tests_unavailable', msg.testsUnavailable());
    return this.send(actor, { type: 'StartTest', blockId, aspect, b, goal });
  }

  /** End the running test, and keep one variant for everyone. */
  @Post(':id/end')
  @Can('edit')
  @HttpCode(200)
  end(@Caller() actor: Actor, @Param('id') id: string, @Body() { keep }: EndTestRequest): Promise<PageView> {
    return this.send(actor, { type: 'EndTest', testId: Number(id), kept: keep });
  }

  /** A test is always of the live page. */
  private send(actor: Actor, command: TestCommand): Promise<PageView> {
    return this.commands.execute(new ChangePage({ ...actor, onDraft: false }, command));
  }
}
