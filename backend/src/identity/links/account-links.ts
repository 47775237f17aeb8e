import { Injectable } from '@nestjs/common';
import { type Collection, Db } from 'mongodb';
import { hashOfSecret, newSecret } from '@backend/platform/secrets';
import { Settings } from '@backend/platform/settings';
import { storeIn } from '@backend/platform/stores';
import type { LinkKind } from '@domain/api/auth';
import { SCREENS } from '@domain/api/screens';
import { msg } from '@domain/messages/account.generated';
import { invalid } from '@domain/refusal';
import { type Account, Accounts } from '../accounts';
import { TICKET_MINUTES } from '../tickets';

export const LINKS: Record<LinkKind, { path: string; minutes: number }> = {
  confirm: { path: SCREENS.confirmEmail, minutes: 24 * 60 },
  reset: { path: SCREENS.resetPassword, minutes: 60 },
  'sign-in': { path: SCREENS.signInLink, minutes: TICKET_MINUTES },
};

interface StoredLink {
  /** A hash, so that a copy of the database opens no account. */
  _id: string;
  kind: LinkKind;
  accountId: string;
  /** The link stops working if the account's address changes. */
  email?: string;
  /** Only for one that was texted. It stops working if the account's number changes too. */
  phone?: string;
  /** An invited person's first way in, which backups keep. */
  isWelcome?: true;
  expiresAt: Date;
}

interface LinkOptions extends Pick<StoredLink, 'isWelcome'> {
  textedTo?: string;
  minutes?: number;
}

/** Single-use, expiring links that confirm an address, reset a password or sign in. */
@Injectable()
export class AccountLinks {
  private readonly links: Collection<StoredLink>;

  constructor(
    db: Db,
    private readonly accounts: Accounts,
    private readonly settings: Settings,
  ) {
    this.links = storeIn(db, 'accountLinks');
  }

  async create(
    kind: LinkKind,
    { _id: accountId, email }: Account,
    { textedTo: phone, minutes = LINKS[kind].minutes, isWelcome }: LinkOptions = {},
  ): Promise<string> {
    const token = newSecret();
    const expiresAt = new Date(Date.now() + minutes * 60_000);
    await this.links.insertOne({ _id: hashOfSecret(token), kind, accountId, email, phone, isWelcome, expiresAt });
    // In the fragment, which stays out of proxies' logs.
    return `${this.settings.publicUrl}${LINKS[kind].path}#token=${token}`;
  }

  /** The account that a link would open, without using the link up. */
  async peek(kind: LinkKind, token: string): Promise<Account> {
    return this.accountOf(await this.links.findOne(working(kind, token)));
  }

  /** Such a link proves the number, and not the address. */
  async wasTexted(token: string): Promise<boolean> {
    return (await this.links.findOne({ _id: hashOfSecret(token) }))?.phone !== undefined;
  }

  /** Using one ends the account's other links to that address too. */
  async redeem(kind: LinkKind, token: string): Promise<Account> {
    const account = await this.accountOf(await this.links.findOneAndDelete(working(kind, token)));
    await this.links.deleteMany({ accountId: account._id, email: account.email });
    return account;
  }

  /** Says whether a link to the account's present address has gone out, and still works. */
  async hasWorking(kind: LinkKind, { _id: accountId, email }: Account): Promise<boolean> {
    return (await this.links.findOne({ accountId, kind, email, expiresAt: { $gt: new Date() } })) !== null;
  }

  /** Takes what `create` gave. */
  async revoke(url: string): Promise<void> {
    await this.links.deleteOne({ _id: hashOfSecret(url.slice(url.lastIndexOf('=') + 1)) });
  }

  async revokeAll(accountId: string, kind?: LinkKind): Promise<void> {
    await this.links.deleteMany({ accountId, kind });
  }

  private async accountOf(link: StoredLink | null): Promise<Account> {
    const account = link && (await this.accounts.byId(link.accountId));
    if (!account || account.email !== link.email || (link.phone && link.phone !== account.phone)) throw linkExpired();
    return account;
  }
}

const working = (kind: LinkKind, token: string) => ({ _id: hashOfSecret(token), kind, expiresAt: { $gt: new Date() } });

export const linkExpired = () => invalid('link_expired', msg.linkExpired());
