import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import pLimit from 'p-limit';
import { type Action, idFor } from '@backend/access/action-ids';
import { type Actor, checkPermission, type WorkspaceActor } from '@backend/access/actor';
import { Memberships } from '@backend/access/memberships';
import { type StoredWorkspace, Workspaces } from '@backend/access/workspaces';
import { ChangePage } from '@backend/pages/change-page';
import { UndoAction } from '@backend/pages/history/undo-action';
import { PageReader } from '@backend/pages/page-reader';
import { Pictures } from '@backend/pages/pictures/pictures';
import type { Look } from '@domain/agency/apply-look';
import { NO_BRAND } from '@domain/agency/brand-kit';
import { withoutPromotions } from '@domain/agency/promoted-blocks';
import type { PageProblem } from '@domain/api/workspaces';
import { LIMITS } from '@domain/limits';
import { EventLog } from '@domain/log/event-log';
import { pageStream } from '@domain/log/streams';
import { msg } from '@domain/messages/agency.generated';
import { msg as pageMsg } from '@domain/messages/page.generated';
import { contentOf } from '@domain/page/content';
import { liveUploadsOf, replacingUploads } from '@domain/page/page-uploads';
import type { Page } from '@domain/page/state';
import { invalid, Refusal } from '@domain/refusal';
import { problemFrom } from '../page-problem';
import type { LookRequest, UndoLookRequest } from './workspaces.dto';

/** Gives chosen pages a brand kit or a template. On each it is an ordinary action, which Undo takes back. */
@Injectable()
export class Looks {
  constructor(
    private readonly commands: CommandBus,
    private readonly log: EventLog,
    private readonly memberships: Memberships,
    private readonly workspaces: Workspaces,
    private readonly reader: PageReader,
    private readonly pictures: Pictures,
  ) {}

  async apply(
    by: WorkspaceActor,
    { pageIds, templateId, replacesPictures = false }: LookRequest,
  ): Promise<PageProblem[]> {
    const workspace = await this.workspaces.byId(by.workspaceId);
    const template = templateId === undefined ? undefined : await this.templateFor(by, templateId);
    return this.onEach(by, pageIds, async (actor) => {
      const look = template
        ? await this.templateLook(template, actor.pageId)
        : await this.brandLook(workspace, actor.pageId, replacesPictures);
      await this.commands.execute(new ChangePage(actor, { type: 'ApplyLook', look }));
    });
  }

  undo(by: WorkspaceActor, { pageIds, actionId }: UndoLookRequest): Promise<PageProblem[]> {
    return this.onEach(by, pageIds, (actor) =>
      this.commands.execute(new UndoAction(actor, actionId)).catch(async (error: unknown) => {
        const isUnknown = error instanceof Refusal && error.code === 'action_not_found';
        if (!isUnknown || (await this.hasChangedPage({ ...actor, actionId }))) throw error;
      }),
    );
  }

  /** Tells a look that is too old to undo from one that changed nothing, which is no problem. */
  private async hasChangedPage(action: Action): Promise<boolean> {
    const id = idFor(action);
    for await (const event of this.log.read(pageStream(action.pageId), { backwards: true }))
      if (event.id === id) return true;
    return false;
  }

  private async onEach(by: WorkspaceActor, pageIds: string[], work: (actor: Actor) => Promise<unknown>) {
    if (pageIds.length === 0 || pageIds.length > LIMITS.pagesAtOnce)
      throw invalid('pages_invalid', msg.choosePages({ max: LIMITS.pagesAtOnce }));
    const onPage = async (pageId: string) => work(await this.actorOn(pageId, by));
    return (await pLimit(4).map(new Set(pageIds), (pageId) => problemFrom(pageId, by.language, onPage))).flat();
  }

  private async actorOn(
    pageId: string,
    { workspaceId, accountId, actionId, language }: WorkspaceActor,
  ): Promise<Actor> {
    const member = await this.memberships.find(accountId, pageId);
    if (member?.workspaceId !== workspaceId) throw new Refusal('missing', 'page_not_found', msg.pageNotInWorkspace());
    const actor = { pageId, accountId, actionId, language, role: member.role, origin: 'app' } as const;
    checkPermission(actor, 'edit');
    return actor;
  }

  private async templateFor(by: WorkspaceActor, pageId: string): Promise<Page> {
    const page = await this.reader.current((await this.actorOn(pageId, by)).pageId);
    if (page.isBlocked) throw new Refusal('forbidden', 'page_blocked', pageMsg.blockedNotCopied());
    // Any header picture but a banner stands for its page, as the portrait does.
    const headerPictureId = page.header === 'banner' ? page.headerPictureId : null;
    return { ...withoutPromotions(page), pictureId: null, headerPictureId };
  }

  private async templateLook(template: Page, pageId: string): Promise<Look> {
    const copies = await this.pictures.copyAll(liveUploadsOf(template), pageId);
    return { source: 'template', name: template.username, template: contentOf(replacingUploads(template, copies)) };
  }

  private async brandLook(
    { name, brand, logo }: StoredWorkspace,
    pageId: string,
    replacesPicture: boolean,
  ): Promise<Look> {
    const takesLogo = logo && (replacesPicture || !(await this.reader.current(pageId)).pictureId);
    const pictureId = takesLogo ? await this.pictures.store(pageId, Buffer.from(logo.value())) : undefined;
    return { source: 'brand', name, kit: brand ?? NO_BRAND, pictureId };
  }
}
