import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { Db } from 'mongodb';
import { Memberships, OWNER_LEFT } from '@backend/access/memberships';
import { OwnerMail } from '@backend/access/owner-mail';
import { PayoutNotices } from '@backend/audience/payments/payout-notices';
import { Accounts } from '@backend/identity/accounts';
import { ChangePage } from '@backend/pages/change-page';
import { PageReader } from '@backend/pages/page-reader';
import { inTransaction } from '@backend/platform/database';
import { Jobs } from '@backend/platform/jobs/jobs';
import { Settings } from '@backend/platform/settings';
import { Domains } from '@backend/visitors/domains/domains';
import type { Role } from '@domain/access/roles';
import { parseKnownEmail } from '@domain/accounts/email';
import type { ActionFields, PageAction } from '@domain/api/admin';
import { hostIn } from '@domain/hosts/host';
import { msg as mailMsg } from '@domain/messages/mail.generated';
import { msg } from '@domain/messages/site.generated';
import type { OperatorCommand } from '@domain/page/commands';
import { Refusal } from '@domain/refusal';
import { closeReports } from '../abuse/abuse-report';
import { Deletion } from '../erasure/deletion';
import { Erasure } from '../erasure/erasure';
import { needed, parseReason } from './action-fields';
import { audited, auditIn, type Operator } from './audit';

/** What an operator can do to a page, from the console or the command line. */
@Injectable()
export class PageModeration {
  constructor(
    private readonly db: Db,
    private readonly accounts: Accounts,
    private readonly commands: CommandBus,
    private readonly deletion: Deletion,
    private readonly erasure: Erasure,
    private readonly domains: Domains,
    private readonly memberships: Memberships,
    private readonly owners: OwnerMail,
    private readonly reader: PageReader,
    private readonly settings: Settings,
    jobs: Jobs,
    payouts: PayoutNotices,
  ) {
    jobs.handle(OWNER_LEFT, async ({ pageId }) => {
      await this.blockWithOwners(pageId);
      await payouts.ofOwnerLeaving(pageId);
    });
  }

  /** `memberId` is for `setMember`, in place of an address. */
  async act(
    by: Operator,
    pageId: string,
    action: PageAction,
    fields: ActionFields & { memberId?: string } = {},
  ): Promise<void> {
    await this.memberships.teamOf(pageId);
    const reason = parseReason(fields.reason);
    const accountId =
      action === 'setMember' ? (fields.memberId ?? (await this.accountAt(needed(fields, 'email')))) : undefined;
    const details: Partial<Record<PageAction, string>> = {
      block: reason,
      addDomain: hostIn(fields.host ?? ''),
      setMember: fields.role,
    };

    await audited(this.db, by, { action: `page.${action}`, pageId, accountId, detail: details[action] }, async () => {
      switch (action) {
        case 'block':
          return this.block(pageId, reason);
        case 'unblock':
          return this.unblock(pageId);
        case 'badge':
        case 'unbadge':
          return this.change(pageId, { type: 'SetVerified', isVerified: action === 'badge' });
        case 'trust':
        case 'distrust':
          return this.change(pageId, { type: 'SetTrusted', isTrusted: action === 'trust' });
        case 'addDomain':
          return this.domains.attach(pageId, needed(fields, 'host'));
        case 'removeDomain':
          return this.domains.remove(pageId);
        case 'setMember':
          return this.setMember(pageId, accountId ?? '', needed(fields, 'role'));
        case 'delete':
          return this.erase(await this.deletion.deletePage({ pageId }));
      }
    });
  }

  /** Blocks the page if all of its owners are blocked. A block of its own keeps its reason. */
  async blockWithOwners(pageId: string): Promise<void> {
    const members = await this.memberships.list({ pageId, role: 'owner' });
    const owners = [...(await this.accounts.byIds(members.map(({ accountId }) => accountId))).values()];
    if (owners[0] && owners.every(({ isBlocked }) => isBlocked) && !(await this.hasOwnBlock(pageId)))
      await this.setBlocked(pageId, true, owners[0].blockReason);
  }

  /** Lifts a block that came with its owners', but not one of its own. */
  async unblockWithOwner(pageId: string): Promise<void> {
    if (!(await this.hasOwnBlock(pageId))) await this.setBlocked(pageId, false);
  }

  /** Closes the abuse reports of pages that the operator has just deleted, and waits for their erasure. */
  async erase(pageIds: string[]): Promise<void> {
    for (const pageId of pageIds) await closeReports(this.db, { pageId });
    await this.erasure.awaitPagesOrRefuse(pageIds);
  }

  /** The page's events do not say whether it was blocked by itself or with an account. The audit list does. */
  private async hasOwnBlock(pageId: string): Promise<boolean> {
    const latest = await auditIn(this.db).findOne(
      { pageId, action: { $in: ['page.block', 'page.unblock'] } },
      { sort: { at: -1 } },
    );
    return latest?.action === 'page.block' && (await this.reader.current(pageId)).isBlocked;
  }

  /** Blocking settles whatever was reported of the page. */
  private async setBlocked(pageId: string, isBlocked: boolean, reason?: string): Promise<void> {
    await this.change(pageId, { type: 'SetBlocked', isBlocked, reason });
    if (isBlocked) await closeReports(this.db, { pageId });
  }

  private async change(pageId: string, command: OperatorCommand): Promise<void> {
    await this.commands.execute(new ChangePage({ pageId, origin: 'cli' }, command));
  }

  private async block(pageId: string, reason: string): Promise<void> {
    await this.setBlocked(pageId, true, reason);
    const { username } = await this.reader.current(pageId);
    const paragraphs = blockNotice(mailMsg.pageBlocked, reason, this.settings);
    await this.owners.tell(pageId, mailMsg.pageBlockedSubject({ username }), paragraphs, { isAboutBlock: true });
  }

  private async unblock(pageId: string): Promise<void> {
    const { username, isBlocked } = await this.reader.current(pageId);
    if (!isBlocked) return;
    await this.setBlocked(pageId, false);
    const notice = mailMsg.pageUnblocked({ site: this.settings.publicUrl });
    await this.owners.tell(pageId, mailMsg.pageUnblockedSubject({ username }), [notice], { isAboutBlock: true });
  }

  private async accountAt(email: string): Promise<string> {
    const account = await this.accounts.byEmail(parseKnownEmail(email));
    if (!account) throw new Refusal('missing', 'account_not_found', msg.noAccountWithEmail());
    return account._id;
  }

  private async setMember(pageId: string, accountId: string, role: Role | 'none'): Promise<void> {
    if (role === 'none') await this.memberships.change({ pageId }, { type: 'Remove', accountId });
    else if ((await this.memberships.find(accountId, pageId))?.ownRole)
      await this.memberships.change({ pageId }, { type: 'SetRole', accountId, role });
    else await inTransaction(this.db, (session) => this.memberships.add({ pageId, accountId, role }, session));
  }
}

export const blockNotice = (opening: typeof mailMsg.pageBlocked, reason: string, { publicUrl, operator }: Settings) => [
  opening({ site: publicUrl }),
  ...(reason ? [mailMsg.blockReason({ reason })] : []),
  mailMsg.contactIfMistake({ operator }),
];
