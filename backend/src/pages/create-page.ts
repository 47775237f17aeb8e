import { Command, CommandBus, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { type ClientSession, Db } from 'mongodb';
import { withoutPromotions } from '@domain/agency/promoted-blocks';
import type { PageView } from '@domain/api/page';
import { ifGiven } from '@domain/changes';
import { msg } from '@domain/messages/page.generated';
import { needsConsentIn } from '@domain/page/consent-zones';
import { contentOf, withContent } from '@domain/page/content';
import { noPage } from '@domain/page/page';
import { liveUploadsOf, replacingUploads } from '@domain/page/page-uploads';
import { isTimeZone } from '@domain/page/profile';
import type { Page } from '@domain/page/state';
import { Refusal } from '@domain/refusal';
import { idFor } from '../access/action-ids';
import { type Actor, type Author, checkPermission } from '../access/actor';
import { Memberships } from '../access/memberships';
import type { Account } from '../identity/accounts';
import { PageLimiter } from '../platform/page-limiter';
import type { Settings } from '../platform/settings';
import { refuseNewlyBanned } from './banned-hosts';
import { ChangePage } from './change-page';
import { PageReader } from './page-reader';
import { bytesOf, Pictures } from './pictures/pictures';
import { UploadQuota } from './pictures/upload-quota';

/** Makes an unpublished page, empty or as a copy. Sending the same action again finishes one that was cut short. */
export class CreatePage extends Command<PageView> {
  constructor(
    readonly creator: Pick<Actor, 'accountId' | 'origin' | 'actionId' | 'at'>,
    readonly wanted: { username: string; displayName: string; timeZone?: string; language?: string; copyFrom?: string },
    /** For sign-up, which makes the account in the same transaction. */
    readonly alongside?: (session: ClientSession) => Promise<void>,
  ) {
    super();
  }
}

@CommandHandler(CreatePage)
export class CreatePageHandler implements ICommandHandler<CreatePage> {
  /** One at a time for each account, so that each copy finds the room that the last one left. */
  private readonly copying = new PageLimiter({ total: Infinity, perPage: 1 });

  constructor(
    private readonly db: Db,
    private readonly commands: CommandBus,
    private readonly memberships: Memberships,
    private readonly reader: PageReader,
    private readonly pictures: Pictures,
    private readonly quota: UploadQuota,
  ) {}

  execute(command: CreatePage): Promise<PageView> {
    const { creator, wanted } = command;
    return wanted.copyFrom ? this.copying.run(creator.accountId, () => this.create(command)) : this.create(command);
  }

  private async create({ creator, wanted, alongside }: CreatePage): Promise<PageView> {
    const { accountId: ownerId, origin, actionId, at } = creator;
    const pageId = idFor({ ...creator, pageId: '' });
    const author = { pageId, origin, actionId, at, ...(origin === 'app' && { accountId: ownerId }) };
    const source = await ifGiven(wanted.copyFrom, (id) => this.sourceFor(ownerId, id));
    if (wanted.copyFrom && source) await this.checkCopy(ownerId, pageId, wanted.copyFrom, source);
    // The browser supplies the zone unasked, so an odd one must not stand in the way.
    const timeZone = wanted.timeZone && isTimeZone(wanted.timeZone) ? wanted.timeZone : (source?.timeZone ?? 'UTC');

    const isSample = origin === 'demo';
    // Where the law asks for consent, a page keeps nothing in browsers. So does a copy of one, whose privacy text may
    // promise that. A sample is exempt, as its invented past has returning visitors and a test.
    const visitorId = needsConsentIn(timeZone) && !isSample ? 'daily' : source?.visitorId;

    const creation = {
      ...wanted,
      type: 'CreatePage',
      ownerId,
      timeZone,
      visitorId,
      isSample,
    } as const;
    const page = await this.commands.execute(
      new ChangePage(author, creation, async (session) => {
        await alongside?.(session);
        await this.memberships.addFirstOwner(pageId, ownerId, session);
      }),
    );
    // A late repeat must not show the page to someone who has left it since.
    await this.memberships.actorFor(ownerId, pageId);
    return source && page.version === 1 ? this.copy(source, author) : page;
  }

  private async sourceFor(accountId: string, pageId: string): Promise<Page> {
    checkPermission(await this.memberships.actorFor(accountId, pageId), 'edit');
    const page = await this.reader.current(pageId);
    if (page.isBlocked) throw new Refusal('forbidden', 'page_blocked', msg.blockedNotCopied());
    return withoutPromotions(page);
  }

  /** Before the page is made, so that a refusal leaves nothing behind. A repeated action has passed this already. */
  private async checkCopy(ownerId: string, pageId: string, sourceId: string, source: Page): Promise<void> {
    if (await this.memberships.find(ownerId, pageId)) return;
    await refuseNewlyBanned(this.db, noPage, withContent(noPage, contentOf(source)));
    const wanted = liveUploadsOf(source);
    const files = (await this.pictures.filesOf(sourceId)).filter(({ _id }) => wanted.has(_id.toHexString()));
    if (files.length > 0) await this.quota.checkOwners([ownerId], bytesOf(files));
  }

  /** The copy has pictures of its own, so either page can be deleted without the other. */
  private async copy(source: Page, author: Author): Promise<PageView> {
    const copies = await this.pictures.copyAll(liveUploadsOf(source), author.pageId);
    const actionId = ifGiven(author.actionId, (id) => `${id} copy`);
    return this.commands.execute(
      new ChangePage({ ...author, actionId }, { type: 'CopyPage', source: replacingUploads(source, copies) }),
    );
  }
}

/** On a closed site, an invitation must not be a way to get pages that the operator never granted. */
export const mayCreatePages = ({ isGuest }: Account, { signups }: Settings) => !isGuest || signups === 'open';
