import { Injectable } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Db } from 'mongodb';
import { Memberships } from '@backend/access/memberships';
import { type Account, accountName, Accounts, mailLanguageOf } from '@backend/identity/accounts';
import { Factors } from '@backend/identity/factors/factors';
import { AccountLinks } from '@backend/identity/links/account-links';
import { LinkMail } from '@backend/identity/links/link-mail';
import { SecurityNotices } from '@backend/identity/security-notices';
import { EmailChanges } from '@backend/identity/security/email-changes';
import { Sessions } from '@backend/identity/sessions/sessions';
import { CreatePage } from '@backend/pages/create-page';
import { GetMyPages } from '@backend/pages/get-my-pages';
import { Throttled } from '@backend/platform/http/errors';
import { Mailer } from '@backend/platform/mail/mailer';
import { newSecret } from '@backend/platform/secrets';
import { Settings } from '@backend/platform/settings';
import { SiteBrand } from '@backend/platform/site-brand';
import { Register } from '@backend/sign-up/register';
import type { AccountAction, ActionFields, ActionResult } from '@domain/api/admin';
import { msg as mailMsg } from '@domain/messages/mail.generated';
import type { Message } from '@domain/messages/message';
import { msg } from '@domain/messages/site.generated';
import { Refusal } from '@domain/refusal';
import { Deletion } from '../erasure/deletion';
import { needed, parseReason } from './action-fields';
import { audited, COMMAND_LINE, type Operator } from './audit';
import { blockNotice, PageModeration } from './page-moderation';

type Fields = ActionFields & { displayName?: string; copyFrom?: string };

/** What an operator can do to an account, from the console or the command line. */
@Injectable()
export class AccountModeration {
  constructor(
    private readonly db: Db,
    private readonly accounts: Accounts,
    private readonly memberships: Memberships,
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly deletion: Deletion,
    private readonly emailChanges: EmailChanges,
    private readonly factors: Factors,
    private readonly links: AccountLinks,
    private readonly linkMail: LinkMail,
    private readonly mailer: Mailer,
    private readonly notices: SecurityNotices,
    private readonly pages: PageModeration,
    private readonly sessions: Sessions,
    private readonly brand: SiteBrand,
    private readonly settings: Settings,
  ) {}

  /** Takes no password: its holder chooses one through a link. */
  async create(
    by: Operator,
    { username, email, displayName = username }: { username: string; email: string; displayName?: string },
  ): Promise<ActionResult> {
    const { account } = await this.commands.execute(
      new Register(
        { username, displayName, email, password: newSecret(), language: this.brand.current.language ?? undefined },
        'cli',
      ),
    );
    return audited(this.db, by, { action: 'account.create', accountId: account._id }, () =>
      this.resetLink(by, account),
    );
  }

  /** Only the command line may, so that one stolen session cannot take the site. */
  setOperator(accountId: string, isOperator: boolean): Promise<void> {
    const action = isOperator ? 'account.makeOperator' : 'account.unmakeOperator';
    return audited(this.db, COMMAND_LINE, { action, accountId }, () => this.accounts.update(accountId, { isOperator }));
  }

  async act(by: Operator, accountId: string, action: AccountAction, fields: Fields = {}): Promise<ActionResult> {
    const account = await this.accounts.byId(accountId);
    if (!account) throw new Refusal('missing', 'account_not_found', msg.accountNotFound());
    if (account.isOperator && by.accountId && action !== 'addPage')
      throw new Refusal('forbidden', 'operator_protected', msg.operatorProtected());
    const reason = parseReason(fields.reason);
    const about = { action: `account.${action}`, accountId, detail: action === 'block' ? reason : undefined };
    return (await audited(this.db, by, about, () => this.perform(by, account, action, { ...fields, reason }))) ?? {};
  }

  private async perform(
    by: Operator,
    account: Account,
    action: AccountAction,
    fields: Fields,
  ): Promise<ActionResult | void> {
    const { _id: accountId } = account;
    switch (action) {
      case 'block':
      case 'unblock':
        return this.setBlocked(account, action === 'block', action === 'block' ? fields.reason : '');
      case 'confirm':
        await this.links.revokeAll(accountId, 'confirm');
        return this.accounts.update(accountId, { isUnconfirmed: false });
      case 'resetLink':
        return this.resetLink(by, account);
      case 'setEmail':
        return this.emailChanges.byOperator(account, needed(fields, 'email'));
      case 'removeFactor':
        if (!(await this.factors.remove(accountId)))
          throw new Refusal('missing', 'factor_not_found', msg.noSecondFactor({ account: accountName(account) }));
        return this.notices.tell(accountId, mailMsg.factorRemovedByOperator());
      case 'addPage': {
        const username = needed(fields, 'username');
        if (fields.copyFrom && !(await this.memberships.find(accountId, fields.copyFrom)))
          throw new Refusal('forbidden', 'role_forbids', msg.notMemberOfSource({ account: accountName(account) }));
        const wanted = { username, displayName: fields.displayName ?? username, copyFrom: fields.copyFrom };
        const { id: pageId } = await this.commands.execute(new CreatePage({ accountId, origin: 'cli' }, wanted));
        await this.pages.blockWithOwners(pageId);
        return { pageId };
      }
      case 'delete':
        return this.pages.erase(await this.deletion.deleteAccount(accountId));
    }
  }

  private async setBlocked(account: Account, isBlocked: boolean, blockReason = ''): Promise<void> {
    const { _id: accountId, email: to } = account;
    await this.accounts.update(accountId, { isBlocked, blockReason });
    if (isBlocked) await this.sessions.end({ accountId });
    for (const { id, ownRole } of await this.queries.execute(new GetMyPages(accountId)))
      if (ownRole === 'owner') await (isBlocked ? this.pages.blockWithOwners(id) : this.pages.unblockWithOwner(id));
    if (!to) return;
    const [language, site] = [mailLanguageOf(account), this.brand.name];
    const tell = (subject: Message, paragraphs: Message[]) =>
      this.mailer.queue({ to, language, subject, paragraphs }, { accountId });
    if (isBlocked) {
      const paragraphs = blockNotice(mailMsg.accountBlocked, blockReason, this.settings);
      await tell(mailMsg.accountBlockedSubject({ site }), paragraphs);
    } else if (account.isBlocked) {
      const paragraphs = [mailMsg.accountUnblocked({ site: this.settings.publicUrl })];
      await tell(mailMsg.accountUnblockedSubject({ site }), paragraphs);
    }
  }

  /** The console mails it where it can. The command line always prints it. */
  private async resetLink({ ip }: Operator, account: Account): Promise<ActionResult> {
    try {
      if (ip && account.email && this.mailer.isOn) {
        await this.linkMail.sendReset(account, account.email, ip);
        return {};
      }
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof Throttled)) throw error;
    }
    return { link: await this.links.create('reset', account) };
  }
}
