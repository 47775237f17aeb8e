import type { LinkKind } from '@domain/api/auth';
import type { Account } from './accounts';
import type { ExternalIdentity } from './credentials';

/** What a way of signing in has established. */
export interface Proof {
  /** As it was then, so that a password reset since voids the proof. */
  account: Pick<Account, '_id' | 'email' | 'passwordHash'>;
  /** Needs no second factor. */
  standsAlone?: boolean;
  /** By a link or code to the account's address, which confirms it. */
  isByMail?: boolean;
  /** With `isByMail`: takes the account from whoever had it. Null leaves it without a password. */
  newPasswordHash?: string | null;
  /** With `newPasswordHash`: the ids of the passkeys and identities that stay. */
  keep?: string[];
  /** Used up only once every check has passed. */
  link?: { kind: LinkKind; token: string };
}

/** An external identity, and what its provider says of it. */
export interface ExternalProof {
  identity: ExternalIdentity;
  /** Only one that the provider has verified. */
  email?: string;
  displayName?: string;
}
