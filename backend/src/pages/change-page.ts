import { setTimeout } from 'node:timers/promises';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Db } from 'mongodb';
import { EventLog, LogUnavailable, VersionConflict } from '../../../domain/log/event-log';
import { pageStream } from '../../../domain/log/streams';
import type { PageCommand } from '../../../domain/page/commands';
import { decide } from '../../../domain/page/decide';
import { evolve, type Page } from '../../../domain/page/page';
import { picturesOf } from '../../../domain/page/page-pictures';
import { usernameKey } from '../../../domain/page/profile';
import { announceToAll } from '../../../projections/announcements/receipts';
import { pagesProjector } from '../../../projections/pages/pages-projector';
import type { Editor } from '../access/actor';
import { idFor, versionsAround } from './action-ids';
import { EditLimits } from './edit-limits';
import { PageQueue } from './page-queue';
import { PageReader } from './page-reader';
import { Pictures } from './pictures/pictures';
import { ProjectedPages } from './projected-pages';
import { PublishedPages } from './published-pages';
import { stamp } from './stamp';
import { UsernameClaims } from './username-claims';

const MAX_ATTEMPTS = 12;

/** Gives the page as the command left it, once the change is durable and readable. */
export class ChangePage extends Command<Page> {
  constructor(
    readonly editor: Editor,
    readonly command: PageCommand,
  ) {
    super();
  }
}

@CommandHandler(ChangePage)
export class ChangePageHandler implements ICommandHandler<ChangePage> {
  private readonly queue = new PageQueue();

  constructor(
    private readonly log: EventLog,
    private readonly states: PageReader,
    private readonly usernames: UsernameClaims,
    private readonly pictures: Pictures,
    private readonly projected: ProjectedPages,
    private readonly published: PublishedPages,
    private readonly limits: EditLimits,
    private readonly db: Db,
  ) {}

  async execute(change: ChangePage): Promise<Page> {
    const { pageId } = change.editor;
    const page = await this.queue.run(pageId, () => this.attemptUntilAlone(change));
    // The announcement may take a while, and the very next request must see the change.
    this.published.forget(pageId);
    const isProjected = await this.projected.reach(pageId, page.version);
    if (!isProjected || takesDown(change.command)) {
      const changes = isProjected ? [] : [{ pageId, isPublic: true }];
      await announceToAll(this.db, { projector: pagesProjector.name, changes });
    }
    return page;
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
    throw new LogUnavailable('The page kept changing under this command');
  }

  private async attempt({ editor, command }: ChangePage): Promise<Page> {
    const { accountId, pageId, origin } = editor;
    const document = await this.states.document(pageId);
    // A deleted link may name a picture that has been freed since.
    const mayUseTrash = command.type === 'RestoreLink' || command.type === 'Undo';
    const before = mayUseTrash ? await this.pictures.withoutFreed(pageId, document.page) : document.page;
    const isRepeat = versionsAround(editor, document) !== undefined;
    const now = Date.now();
    const decided = isRepeat ? [] : decide(before, command, accountId, now);
    if (decided.length === 0) return before;

    const time = new Date(now).toISOString();
    const events = stamp(decided, origin, time, (index) => idFor(editor, index));
    // However busy a page has been, it can be taken down.
    if (decided.some(({ type }) => type !== 'PageUnpublished')) await this.limits.take(editor, events);
    const after = decided.reduce((page, event) => evolve(page, event, time), before);
    const known = picturesOf(before);
    await this.pictures.checkOwned(
      pageId,
      [...picturesOf(after)].filter((id) => !known.has(id)),
      before.version,
    );

    const isRename = usernameKey(after.username) !== usernameKey(before.username);

    if (isRename) await this.usernames.claim({ username: after.username, pageId, atVersion: before.version, events });
    await this.log.append(pageStream(pageId), events, before.version);
    if (isRename) await this.usernames.settle(pageId);
    return after;
  }
}

function takesDown(command: PageCommand): boolean {
  return command.type === 'SetBlocked' || (command.type === 'UpdatePage' && command.changes.isPublished === false);
}
