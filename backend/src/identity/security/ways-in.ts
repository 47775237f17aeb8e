import { Injectable } from '@nestjs/common';
import { Db, type Filter } from 'mongodb';
import { inTransaction } from '@backend/platform/database';
import { Settings } from '@backend/platform/settings';
import type { SsoSettings } from '@backend/platform/sign-in-settings';
import type { OtherWayIn } from '@domain/api/auth';
import type { Security } from '@domain/api/security';
import { msg } from '@domain/messages/account.generated';
import { Refusal } from '@domain/refusal';
import { type Account, Accounts, notSignedIn } from '../accounts';
import { isInSmsCountry } from '../addresses';
import { AccountCredentials, type Credential, credentialsIn, ofType } from '../credentials';
import { issuerOf } from '../external/single-sign-on';
import { passkeyNotFound, worksHere } from '../passkeys/passkeys';

/** An account's identities, passkeys and password, of which one that works has to remain. */
@Injectable()
export class WaysIn {
  constructor(
    private readonly db: Db,
    private readonly accounts: Accounts,
    private readonly credentials: AccountCredentials,
    private readonly settings: Settings,
  ) {}

  async of(account: Account): Promise<Security> {
    const credentials = await this.credentials.of(account._id);
    const addresses = (['email', 'phone'] as const).flatMap((type) => {
      const label = account[type];
      return label ? [{ id: type, type, label }] : [];
    });
    const external = ofType(credentials, 'sso', 'solana').map(({ _id: id, type, label, issuer }) => ({
      id,
      type,
      label,
      provider: this.providerAt(issuer)?.id,
    }));
    return {
      hasPassword: account.passwordHash !== undefined,
      identities: [...addresses, ...external],
      passkeys: ofType(credentials, 'passkey').map(({ _id: id, name, createdAt, lastUsedAt }) => ({
        id,
        name,
        createdAt: createdAt.toISOString(),
        lastUsedAt: lastUsedAt?.toISOString() ?? null,
      })),
      factors: ofType(credentials, 'totp')
        .filter(({ lastStep }) => lastStep !== undefined)
        .map(({ _id: id, type, recoveryHashes }) => ({ id, type, recoveryCodesLeft: recoveryHashes.length })),
    };
  }

  /** What a new password can replace. It signs in only with an address or a number, so one of those has to stay. */
  async others({ _id, email, phone }: Account): Promise<OtherWayIn[]> {
    if (!email && !phone) return [];
    const added = ofType(await this.credentials.of(_id), 'passkey', 'sso', 'solana').map((credential) => ({
      id: credential._id,
      type: credential.type,
      label: credential.type === 'passkey' ? credential.name : credential.label,
      addedAt: credential.createdAt.toISOString(),
    }));
    return email && phone ? [{ id: 'phone', type: 'phone', label: phone }, ...added] : added;
  }

  async removeOthers(account: Account, keep: string[]): Promise<Record<'kept' | 'removed', OtherWayIn[]>> {
    const ways = await this.others(account);
    const removed = ways.filter(({ id }) => !keep.includes(id));
    const ids = removed.map(({ id }) => id);
    await credentialsIn(this.db).deleteMany({ accountId: account._id, _id: { $in: ids } });
    if (ids.includes('phone')) await this.accounts.remove(account._id, ['phone']);
    return { kept: ways.filter(({ id }) => keep.includes(id)), removed };
  }

  /** The email address can be changed, but not removed. */
  async removeIdentity(account: Account, id: string): Promise<void> {
    if (id === 'email' && account.email) {
      const isOnly = (await this.of(account)).identities.length === 1;
      throw isOnly ? lastWayIn() : new Refusal('forbidden', 'email_fixed', msg.emailFixed());
    }
    if (id === 'phone' && account.phone) return this.remove(account._id, ['phone']);
    return this.remove(account._id, [], { _id: id, type: { $in: ['sso', 'solana'] } });
  }

  removePasskey(accountId: string, id: string): Promise<void> {
    return this.remove(accountId, [], { _id: id, type: 'passkey' });
  }

  removePassword(accountId: string): Promise<void> {
    return this.remove(accountId, ['passwordHash']);
  }

  /** In a transaction, so that two removals at once cannot each count on what the other takes. */
  private remove(
    accountId: string,
    fields: ('phone' | 'passwordHash')[],
    credential?: Filter<Credential>,
  ): Promise<void> {
    return inTransaction(this.db, async (session) => {
      const account = await this.accounts.remove(accountId, fields, session);
      if (!account) throw notSignedIn();
      if (credential) {
        const { deletedCount } = await credentialsIn(this.db).deleteOne({ ...credential, accountId }, { session });
        if (deletedCount === 0)
          throw credential.type === 'passkey'
            ? passkeyNotFound()
            : new Refusal('missing', 'identity_not_found', msg.identityNotFound());
      }
      if (!this.canSignIn(account, await this.credentials.of(accountId, session))) throw lastWayIn();
    });
  }

  /** Only what works with the present settings counts. */
  private canSignIn({ email, phone, passwordHash }: Account, credentials: Credential[]): boolean {
    const { smtpUrl, solana } = this.settings;
    if (email && (passwordHash ?? smtpUrl)) return true;
    if (phone && (passwordHash ?? isInSmsCountry(phone, this.settings))) return true;
    return credentials.some(
      (credential) =>
        (credential.type === 'passkey' && worksHere(credential, this.settings)) ||
        (credential.type === 'sso' && this.providerAt(credential.issuer)) ||
        (credential.type === 'solana' && solana),
    );
  }

  private providerAt(issuer?: string): SsoSettings | undefined {
    return this.settings.providers.find((provider) => issuerOf(provider) === issuer);
  }
}

const lastWayIn = () => new Refusal('conflict', 'single_identity_not_deletable', msg.lastWayIn());
