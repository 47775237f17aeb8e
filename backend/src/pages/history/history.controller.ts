import { Body, Controller, Get, HttpCode, Param, Post, Query } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import type { Actor } from '@backend/access/actor';
import { AlsoOnDraft, Caller, Can } from '@backend/platform/http/route-access';
import type { HistoryPage } from '@domain/api/history';
import type { PageView, UndoneView } from '@domain/api/page';
import { ifGiven } from '@domain/changes';
import { msg } from '@domain/messages/page.generated';
import { parseMoment } from '@domain/page/schedule';
import { invalid } from '@domain/refusal';
import { versionsAround } from '../action-versions';
import { GetPage } from '../get-page';
import { PageReader } from '../page-reader';
import { GetHistory } from './get-history';
import { HistoryRequest, PastPageRequest, RestoreRequest, UndoRequest, VERSION } from './history.dto';
import { RestoreVersion } from './restore-version';
import { UndoAction } from './undo-action';

@Controller('api/history')
export class HistoryController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly reader: PageReader,
  ) {}

  /** List your page's changes, newest first. */
  @Get()
  @Can('read')
  list(@Caller() actor: Actor, @Query() { before, limit }: HistoryRequest): Promise<HistoryPage> {
    return this.queries.execute(new GetHistory(actor, ifGiven(before, Number), ifGiven(limit, Number)));
  }

  /** Find out whether the request with this `Idempotency-Key` made one of your latest changes. */
  @Get('actions/:key')
  @Can('read')
  async action(@Caller() actor: Actor, @Param('key') actionId: string): Promise<{ isDone: boolean }> {
    return { isDone: versionsAround({ ...actor, actionId }, await this.reader.document(actor.pageId)) !== undefined };
  }

  /** Read your page as it was at a version. Click counts are today's. */
  @Get(':version')
  @Can('read')
  show(
    @Caller() { pageId, language }: Actor,
    @Param('version') version: string,
    @Query() { draft, at }: PastPageRequest,
  ): Promise<PageView> {
    const moment = ifGiven(at, (written) => parseMoment(written, 'at', 'UTC'));
    if (!VERSION.test(version)) throw invalid('invalid_request', msg.mustBeVersion({ name: 'version' }));
    return this.queries.execute(
      new GetPage(pageId, language, { onDraft: draft === 'true', version: Number(version), at: moment }),
    );
  }

  /** Bring back a version's profile, links and design, as a new change. The username, publish state and settings stay. */
  @Post('restore')
  @AlsoOnDraft()
  @Can('edit')
  @HttpCode(200)
  restore(@Caller() actor: Actor, @Body() { version }: RestoreRequest): Promise<PageView> {
    return this.commands.execute(new RestoreVersion(actor, version));
  }

  /** Take back one recent change to the profile, links or design. Whatever was changed after it stays. */
  @Post('undo')
  @AlsoOnDraft()
  @Can('edit')
  @HttpCode(200)
  undo(@Caller() actor: Actor, @Body() { key }: UndoRequest): Promise<UndoneView> {
    return this.commands.execute(new UndoAction(actor, key));
  }
}
