import { Body, Controller, Delete, Get, HttpCode, Post, Query } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import type { Actor } from '@backend/access/actor';
import { Caller, Can } from '@backend/platform/http/route-access';
import { Settings } from '@backend/platform/settings';
import type { DraftView, PageView } from '@domain/api/page';
import { ifGiven } from '@domain/changes';
import type { DraftCommand } from '@domain/page/commands';
import { withContent } from '@domain/page/content';
import { draftNotFound } from '@domain/page/decide-draft';
import { parseChoices, reviewDraft } from '@domain/page/draft-review';
import { showingDraft } from '@domain/page/page-view';
import { ChangePage } from '../change-page';
import { PageReader } from '../page-reader';
import { Pictures } from '../pictures/pictures';
import { DraftPreviews } from './draft-previews';
import { CancelRevertRequest, PublishDraftRequest, StartDraftRequest } from './draft.dto';

@Controller('api/draft')
export class DraftController {
  constructor(
    private readonly commands: CommandBus,
    private readonly reader: PageReader,
    private readonly pictures: Pictures,
    private readonly previews: DraftPreviews,
    private readonly settings: Settings,
  ) {}

  /** Read the draft's schedule, private link and conflicts. `GET /api/page` with `Linkfold-Draft: true` gives its content. */
  @Get()
  @Can('read')
  async get(@Caller() { pageId, language }: Actor): Promise<DraftView> {
    const page = await this.reader.current(pageId);
    const { draft } = page;
    if (!draft) throw draftNotFound();
    const { publishAt, goBackAt, liveChanges } = draft;
    return {
      publishAt,
      goBackAt,
      liveChanges,
      previewUrl: this.settings.publicUrl + (await this.previews.pathOf(pageId, draft)),
      ...reviewDraft(page, draft, Date.now(), language),
    };
  }

  /** Begin a draft as a copy of the page. Edit it by sending `Linkfold-Draft: true` with the usual requests. */
  @Post()
  @Can('edit')
  async start(@Caller() actor: Actor, @Body() { fromVersion, fromDraft }: StartDraftRequest): Promise<PageView> {
    const { pageId } = actor;
    if (fromVersion === undefined) return this.send(actor, { type: 'StartDraft' });
    const past = await this.pictures.withoutFreed(pageId, await this.reader.at(pageId, fromVersion));
    if (!fromDraft) return this.send(actor, { type: 'StartDraft', past });
    if (!past.draft) throw draftNotFound();
    const pastBase = await this.pictures.withoutFreed(pageId, withContent(past, past.draft.base));
    return this.send(actor, { type: 'StartDraft', past: showingDraft(past), pastBase });
  }

  /** Bring the draft's changes into the live page and publish it, now or at a set time. Other changes stay. */
  @Post('publish')
  @Can('edit')
  @HttpCode(200)
  publish(@Caller() actor: Actor, @Body() { at, until, choices }: PublishDraftRequest): Promise<PageView> {
    return this.send(actor, { type: 'PublishDraft', at, until, choices: ifGiven(choices, parseChoices) });
  }

  /** Call off the switch, and keep the draft. */
  @Delete('schedule')
  @Can('edit')
  unschedule(@Caller() actor: Actor): Promise<PageView> {
    return this.send(actor, { type: 'UnscheduleDraft' });
  }

  /** Keep a published draft for good, instead of going back at the set time. */
  @Delete('way-back')
  @Can('edit')
  cancelWayBack(@Caller() actor: Actor, @Query() { publishedIn }: CancelRevertRequest): Promise<PageView> {
    return this.send(actor, { type: 'CancelRevert', publishedIn: ifGiven(publishedIn, Number) });
  }

  /** Discard the draft. History keeps it. */
  @Delete()
  @Can('edit')
  discard(@Caller() actor: Actor): Promise<PageView> {
    return this.send(actor, { type: 'DiscardDraft' });
  }

  /** These commands manage the draft and do not edit its content, so each gives the live page. */
  private send(actor: Actor, command: DraftCommand): Promise<PageView> {
    return this.commands.execute(new ChangePage({ ...actor, onDraft: false }, command));
  }
}
