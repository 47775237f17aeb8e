import { setTimeout } from 'node:timers/promises';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { type ClientSession, Db } from 'mongodb';
import { checkRole } from '@domain/access/team';
import type { PageView } from '@domain/api/page';
import { EventLog, LogUnavailable, VersionConflict } from '@domain/log/event-log';
import { pageStream } from '@domain/log/streams';
import type { PageCommand } from '@domain/page/commands';
import { decide } from '@domain/page/decide';
import { decideOnDraft } from '@domain/page/edit-draft';
import { holdsUsername } from '@domain/page/former-usernames';
import { evolveAll } from '@domain/page/page';
import { uploadsOf } from '@domain/page/page-uploads';
import { showingDraft, toPageView } from '@domain/page/page-view';
import { usernameKey } from '@domain/page/profile';
import { checkNotReserved } from '@domain/page/reserved-names';
import type { Page } from '@domain/page/state';
import { dueSwitch } from '@domain/page/switches';
import { announceToAll } from '@projections/announcements/receipts';
import type { PageDocument } from '@projections/pages/page-document';
import { pagesProjector } from '@projections/pages/pages-projector';
import { hasVersion } from '@projections/pages/pages-queries';
import type { Author } from '../access/actor';
import { PageLimiter } from '../platform/page-limiter';
import { ReadModels } from '../platform/read-models';
import { Settings } from '../platform/settings';
import { versionsAround } from './action-versions';
import { refuseNewlyBanned } from './banned-hosts';
import { blockNames, unblockNames } from './blocked-names';
import { DomainBook } from './domain-book';
import { EditLimits } from './edit-limits';
import { LinkClicks } from './link-clicks';
import { PageReader } from './page-reader';
import { Pictures } from './pictures/pictures';
import { PublishedPages } from './published-pages';
import { stamp } from './stamp';
import { UsernameClaims } from './username-claims';

const MAX_ATTEMPTS = 12;
const WAIT_FOR_PROJECTOR_MS = 1000;

/** The one way to write a page. Gives it as the command left it, once the change is durable and readable. */
export class ChangePage extends Command<PageView> {
  constructor(
    readonly actor: Author,
    readonly command: PageCommand,
    /** For a new page: what must be stored together with its username, or not at all. */
    readonly alongside?: (session: ClientSession) => Promise<void>,
  ) {
    super();
  }
}

@CommandHandler(ChangePage)
export class ChangePageHandler implements ICommandHandler<ChangePage> {
  private readonly queue = new PageLimiter({ total: Infinity, perPage: 1, maxWaitMs: 10_000, refusal: tooBusy });

  constructor(
    private readonly log: EventLog,
    private readonly reader: PageReader,
    private readonly usernames: UsernameClaims,
    private readonly pictures: Pictures,
    private readonly readModels: ReadModels,
    private readonly published: PublishedPages,
    private readonly limits: EditLimits,
    private readonly clicks: LinkClicks,
    private readonly domains: DomainBook,
    private readonly db: Db,
    private readonly settings: Settings,
  ) {}

  async execute(change: ChangePage): Promise<PageView> {
    const { pageId, onDraft, language } = change.actor;
    const latestClicks = this.clicks.count(pageId);
    const page = await this.queue.run(pageId, () => this.attemptUntilAlone(change));
    await this.spread(change, page.version);
    const shown = onDraft && page.draft ? showingDraft(page) : page;
    return toPageView(pageId, shown, this.domains.addressOf(pageId), latestClicks(), language);
  }

  /** Evicts the old page from every process's cache. */
  private async spread({ actor: { pageId }, command }: ChangePage, version: number): Promise<void> {
    // The announcement may take a while, and the very next request must see the change.
    this.published.forget(pageId);
    const isProjected = await this.readModels.waitUntil(
      pagesProjector,
      () => hasVersion(this.db, pageId, version),
      WAIT_FOR_PROJECTOR_MS,
    );
    if (!isProjected || takesDown(command)) {
      const changes = isProjected ? [] : [{ pageId, isPublic: true }];
      await announceToAll(this.db, { projector: pagesProjector.name, changes });
    }
  }

  /** A conflict means that another process changed the page first, so the command is decided afresh. */
  private async attemptUntilAlone(change: ChangePage): Promise<Page> {
    for (let attempt = 1; attempt <= MAX_ATTEMPTS; attempt++) {
      try {
        return await this.attempt(change);
      } catch (error) {
        if (!(error instanceof VersionConflict)) throw error;
        await setTimeout(Math.random() * Math.min(2 ** attempt, 300));
      }
    }
    throw tooBusy();
  }

  private async attempt({ actor, command, alongside }: ChangePage): Promise<Page> {
    const { pageId, role } = actor;
    const now = actor.at ?? Date.now();
    const document = await this.afterDueSwitches(pageId, now);
    // A deleted link may name a picture that has been freed since.
    const before =
      command.type === 'RestoreItem' ? await this.pictures.withoutFreed(pageId, document.page) : document.page;
    const isRepeat = versionsAround(actor, document) !== undefined;
    const decided = isRepeat ? [] : (actor.onDraft ? decideOnDraft : decide)(before, command, now);
    if (decided.length === 0) return before;

    const time = new Date(now).toISOString();
    const events = stamp(decided, actor, time);
    // However busy a page has been, it can be taken down.
    if (decided.some(({ type }) => type !== 'PageUnpublished')) await this.limits.take(actor, events);
    const after = evolveAll(before, decided, time);
    // The address is what has been printed and shared, so it is the owners' to change.
    if (role && after.username !== before.username) checkRole(role, 'manage');
    await refuseNewlyBanned(this.db, before, after);
    for (const type of ['picture', 'file'] as const) {
      const known = uploadsOf(before, type);
      const added = [...uploadsOf(after, type)].filter((id) => !known.has(id));
      await this.pictures.checkOwned(pageId, added, type, before.version);
    }

    const isRename = usernameKey(after.username) !== usernameKey(before.username);

    if (isRename && actor.origin !== 'cli' && !holdsUsername(before, usernameKey(after.username), now)) {
      checkNotReserved(after.username, this.settings.reservedUsernames);
      await this.usernames.checkNotBlocked(after.username);
    }
    if (after.isBlocked && !before.isBlocked) await blockNames(this.db, pageId, after);
    if (isRename)
      await this.usernames.claim({ username: after.username, pageId, atVersion: before.version, events }, alongside);
    await this.log.append(pageStream(pageId), events, before.version);
    if (isRename) await this.usernames.settle(pageId);
    if (before.isBlocked && !after.isBlocked) await unblockNames(this.db, pageId);
    return after;
  }

  /** Visitors have had a switch since its moment, so it is recorded at that time, and before anything else. */
  private async afterDueSwitches(pageId: string, now: number): Promise<PageDocument> {
    const document = await this.reader.document(pageId);
    const { page } = document;
    const due = dueSwitch(page, now);
    if (!due) return document;
    await this.log.append(
      pageStream(pageId),
      stamp(due.events, { pageId, origin: 'schedule' }, due.time),
      page.version,
    );
    return this.afterDueSwitches(pageId, now);
  }
}

const tooBusy = () => new LogUnavailable('Too many changes to this page are being made at once');

function takesDown(command: PageCommand): boolean {
  return command.type === 'SetBlocked' || (command.type === 'UpdatePage' && command.changes.isPublished === false);
}
