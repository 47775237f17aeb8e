import { Injectable } from '@nestjs/common';
import { type ClientSession, Db } from 'mongodb';
import type { Author } from '@backend/access/actor';
import { resetDraftLinks } from '@backend/access/draft-links';
import { type Membership, Memberships, ownTeamOf } from '@backend/access/memberships';
import { Workspaces } from '@backend/access/workspaces';
import { withdrawals } from '@backend/agency/promotions/placements';
import { Sessions } from '@backend/identity/sessions/sessions';
import { blockNames } from '@backend/pages/blocked-names';
import { PageReader } from '@backend/pages/page-reader';
import { PublishedPages } from '@backend/pages/published-pages';
import { inTransaction } from '@backend/platform/database';
import { Jobs } from '@backend/platform/jobs/jobs';
import { deleteOwnedBy, storeIn, storesOwnedBy } from '@backend/platform/stores';
import { checkOwnOwner, isOnlyOwner } from '@domain/access/team';
import { isSame } from '@domain/changes';
import { msg } from '@domain/messages/site.generated';
import { Refusal } from '@domain/refusal';
import { announceToAll } from '@projections/announcements/receipts';
import { pagesProjector } from '@projections/pages/pages-projector';
import { expireReportsOf } from '../abuse/abuse-report';
import { Erasure } from './erasure';

const accountIdsOf = (members: Membership[]) => members.map(({ accountId }) => accountId);

/** Takes accounts and pages away at once, in one transaction. `Erasure` then clears what the pages leave behind. */
@Injectable()
export class Deletion {
  constructor(
    private readonly db: Db,
    private readonly erasure: Erasure,
    private readonly sessions: Sessions,
    private readonly memberships: Memberships,
    private readonly workspaces: Workspaces,
    private readonly jobs: Jobs,
    private readonly published: PublishedPages,
    private readonly reader: PageReader,
  ) {}

  /** Takes with it the pages that it alone owns, and gives their ids. `listed` are those that its holder was shown. */
  async deleteAccount(accountId: string, listed?: string[]): Promise<string[]> {
    const ownedAlone = (teams: Map<string, Membership[]>) => {
      const pageIds = [...teams]
        .filter(([, members]) => isOnlyOwner(ownTeamOf(members), accountId))
        .map(([pageId]) => pageId);
      if (!listed || isSame([...pageIds].sort(), [...listed].sort())) return pageIds;
      throw new Refusal('conflict', 'pages_changed', msg.pagesChanged());
    };
    // Checked before the transaction too, so that a refusal leaves the account signed in.
    ownedAlone(await this.memberships.membersWith(accountId));
    await this.sessions.end({ accountId });

    return this.takeAway(async (session) => {
      const teams = await this.memberships.membersWith(accountId, session);
      const alone = ownedAlone(teams);
      const workspaceIds = await this.workspaces.ownedAloneBy(accountId, session);
      await this.jobs.addAll(
        await withdrawals(
          this.db,
          [accountId, ...workspaceIds],
          [...teams.keys()].filter((id) => !alone.includes(id)),
          session,
        ),
        session,
      );
      for (const id of workspaceIds) await this.workspaces.dissolve(id, session);
      await deleteOwnedBy(this.db, 'account', [accountId], session);
      for (const [pageId, members] of teams) {
        const otherIds = accountIdsOf(members).filter((id) => id !== accountId);
        const isOwner = members.some((member) => member.accountId === accountId && member.role === 'owner');
        await this.memberships.announce(pageId, session, alone.includes(pageId) ? otherIds : []);
        if (isOwner && !alone.includes(pageId)) await this.memberships.noteOwnerLeft([pageId], session);
      }
      await resetDraftLinks(this.db, [...teams.keys()], session);
      return alone;
    });
  }

  deletePage({ pageId, accountId }: Pick<Author, 'pageId' | 'accountId'>): Promise<string[]> {
    return this.takeAway(async (session) => {
      const members = await this.memberships.membersOfPage(pageId, session);
      if (accountId) checkOwnOwner(ownTeamOf(members), accountId);
      await this.memberships.announce(pageId, session, accountIdsOf(members));
      return [pageId];
    });
  }

  /** After this nobody can reach the pages, and there is no way back. */
  private async takeAway(choose: (session: ClientSession) => Promise<string[]>): Promise<string[]> {
    const pageIds = await inTransaction(this.db, async (session) => {
      const chosen = await choose(session);
      for (const pageId of chosen) {
        const page = (await this.reader.find(pageId))?.page;
        if (page?.isBlocked) await blockNames(this.db, pageId, page, session);
      }
      await expireReportsOf(this.db, chosen, session);
      await this.erasure.beginPages(chosen, session);
      for (const name of storesOwnedBy('account', 'page'))
        await storeIn(this.db, name).deleteMany({ pageId: { $in: chosen } }, { session });
      return chosen;
    });
    // A page on the list is not served, whether or not its read model can be cleared yet.
    for (const pageId of pageIds) this.published.forget(pageId);
    await announceToAll(this.db, {
      projector: pagesProjector.name,
      changes: pageIds.map((pageId) => ({ pageId, isPublic: true })),
    });
    return pageIds;
  }
}
