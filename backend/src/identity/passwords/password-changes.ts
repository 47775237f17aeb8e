import { Injectable } from '@nestjs/common';
import { Db } from 'mongodb';
import type { Paragraph } from '@backend/platform/mail/mailer';
import { storeIn } from '@backend/platform/stores';
import { parseNewPassword } from '@domain/accounts/credentials';
import { wayInName } from '@domain/accounts/ways-in';
import type { OtherWayIn } from '@domain/api/auth';
import { msg as mailMsg } from '@domain/messages/mail.generated';
import type { Message } from '@domain/messages/message';
import { type Account, Accounts } from '../accounts';
import { OneTimeCodes } from '../codes/one-time-codes';
import { AccountLinks, linkExpired } from '../links/account-links';
import type { Proof } from '../proof';
import { SecurityNotices } from '../security-notices';
import { WaysIn } from '../security/ways-in';
import { Sessions } from '../sessions/sessions';
import { wrongPassword } from './password-check';
import { hashPassword } from './passwords';

const KEY_STORES = ['apiKeys', 'connectedApps'] as const;

@Injectable()
export class PasswordChanges {
  constructor(
    private readonly accounts: Accounts,
    private readonly codes: OneTimeCodes,
    private readonly db: Db,
    private readonly links: AccountLinks,
    private readonly notices: SecurityNotices,
    private readonly sessions: Sessions,
    private readonly waysIn: WaysIn,
  ) {}

  /** What a link proves when its holder chooses the password. */
  async proofOfReset(link: Required<Proof>['link'], password: string, keep?: string[]): Promise<Proof> {
    parseNewPassword(password);
    const account = await this.links.peek(link.kind, link.token);
    return { account, isByMail: true, newPasswordHash: await hashPassword(password), link, keep };
  }

  /** Confirms the address. With a new password, or null for none, whoever had the account loses every way into it. */
  async claim({ account: proven, link, newPasswordHash, keep = [] }: Proof): Promise<Account> {
    if (link) await this.links.redeem(link.kind, link.token);
    const account = await this.accounts.confirm(proven, newPasswordHash);
    if (!account) throw linkExpired();
    // In another browser, one that is left over would act as a reset.
    await this.links.revokeAll(account._id, 'confirm');
    if (newPasswordHash === undefined) return account;

    const wasInUse = (await this.sessions.of(account._id)).length + (await this.keyCount(account)) > 0;
    // Before, so that an intruder adds no more ways in, and after, in case one of them was used meanwhile.
    await this.signOutOthers(account);
    const ways = await this.waysIn.removeOthers(account, keep);
    await this.signOutOthers(account);
    for (const name of KEY_STORES) await storeIn(this.db, name).deleteMany({ accountId: account._id });
    // Someone who was invited is choosing their first way in, and has lost nothing.
    const hadWayIn = wasInUse || proven.passwordHash || ways.kept.length + ways.removed.length > 0;
    if (link?.kind === 'reset' && hadWayIn)
      await this.notices.tell(account._id, mailMsg.passwordReset(), resetDetails(ways));
    if (newPasswordHash === null && proven.passwordHash)
      await this.notices.tell(account._id, mailMsg.passwordRemoved(), resetDetails(ways));
    return account;
  }

  /** How many keys and connected apps `claim` would end. */
  async keyCount({ _id: accountId }: Account): Promise<number> {
    const counts = await Promise.all(KEY_STORES.map((name) => storeIn(this.db, name).countDocuments({ accountId })));
    return counts.reduce((sum, count) => sum + count);
  }

  /** Whoever knew the old password loses their sessions, links and codes with it. */
  async set(account: Account, password: string, keptSessionId?: string): Promise<void> {
    if (!(await this.accounts.replacePassword(account, await hashPassword(password)))) throw wrongPassword();
    await this.signOutOthers(account, keptSessionId);
  }

  /** Ends the account's links, codes and sessions, except one session. */
  async signOutOthers(account: Account, sessionId?: string): Promise<void> {
    await this.links.revokeAll(account._id);
    await this.codes.endForSignIn(account);
    await this.sessions.endOthers({ accountId: account._id, sessionId });
  }
}

/** By kind, as a passkey's name and a provider's label are an intruder's to choose. */
function resetDetails({ kept, removed }: Record<'kept' | 'removed', OtherWayIn[]>): Paragraph[] {
  const list = (heading: Message, ways: OtherWayIn[]) => (ways.length > 0 ? [[heading, ...ways.map(wayInName)]] : []);
  return [mailMsg.resetRevoked(), ...list(mailMsg.waysInRemoved(), removed), ...list(mailMsg.waysInKept(), kept)];
}
