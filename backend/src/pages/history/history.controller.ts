import { Body, Controller, Get, HttpCode, Param, Post, Query } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiBearerAuth } from '@nestjs/swagger';
import { ifGiven } from '../../../../domain/changes';
import { invalid } from '../../../../domain/refusal';
import { Caller } from '../../access/access-guard';
import type { Editor } from '../../access/actor';
import { versionsAround } from '../action-ids';
import { PageReader } from '../page-reader';
import type { PageBody } from '../page.dto';
import { GetHistory, GetPastPage } from './get-history';
import {
  HistoryRequest,
  NOT_A_VERSION,
  RestoreRequest,
  UndoRequest,
  type ActionBody,
  VERSION,
  type HistoryBody,
} from './history.dto';
import { RestoreVersion } from './restore-version';
import { UndoAction } from './undo-action';

@Controller('api/history')
@ApiBearerAuth()
export class HistoryController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly states: PageReader,
  ) {}

  /** List your page's changes, newest first. */
  @Get()
  list(@Caller() { pageId }: Editor, @Query() { before, limit }: HistoryRequest): Promise<HistoryBody> {
    return this.queries.execute(new GetHistory(pageId, ifGiven(before, Number), ifGiven(limit, Number)));
  }

  /** Find out whether the request with this `Idempotency-Key` made one of your latest changes. */
  @Get('actions/:key')
  async action(@Caller() { pageId }: Editor, @Param('key') actionId: string): Promise<ActionBody> {
    return { isDone: versionsAround({ pageId, actionId }, await this.states.document(pageId)) !== undefined };
  }

  /** Read your page as it was at a version. Click counts are today's. */
  @Get(':version')
  show(@Caller() { pageId }: Editor, @Param('version') version: string): Promise<PageBody> {
    if (!VERSION.test(version)) throw invalid('invalid_request', `version ${NOT_A_VERSION}`);
    return this.queries.execute(new GetPastPage(pageId, Number(version)));
  }

  /** Bring back a version's profile, links and design, as a new change. The username, publish state and settings stay. */
  @Post('restore')
  @HttpCode(200)
  restore(@Caller() editor: Editor, @Body() { version }: RestoreRequest): Promise<PageBody> {
    return this.commands.execute(new RestoreVersion(editor, version));
  }

  /** Take back one recent change to the profile, links or design. Whatever was changed after it stays. */
  @Post('undo')
  @HttpCode(200)
  undo(@Caller() editor: Editor, @Body() { key }: UndoRequest): Promise<PageBody> {
    return this.commands.execute(new UndoAction(editor, key));
  }
}
