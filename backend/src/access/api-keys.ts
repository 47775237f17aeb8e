import { Injectable } from '@nestjs/common';
import { type Collection, Db } from 'mongodb';
import { type KeyAccess, type KeyView, type NewKey, parseKeyName } from '@domain/api/keys';
import { LIMITS } from '@domain/limits';
import { msg } from '@domain/messages/account.generated';
import { Refusal } from '@domain/refusal';
import { type Account, Accounts } from '../identity/accounts';
import { inTransaction } from '../platform/database';
import { hashOfSecret, newSecret } from '../platform/secrets';
import { storeIn } from '../platform/stores';
import { idFor } from './action-ids';
import type { ActingMember, Actor } from './actor';
import { Memberships } from './memberships';

const PREFIX = 'lf_';
const NOTE_USE_EVERY_MS = 60_000;

/** What a member lets a program do in their name. */
export interface Delegation {
  accountId: string;
  pageId: string;
  access: KeyAccess;
}

type Used = Delegation & { _id: string; lastUsedAt?: Date };

interface StoredKey extends Used, Pick<KeyView, 'name' | 'ending'> {
  hash: string;
  createdAt: Date;
}

export interface KeyHolder extends ActingMember {
  account: Account;
}

type Holder = Pick<Actor, 'pageId' | 'accountId'>;

export const keyIsForAnotherPage = () => new Refusal('missing', 'page_not_found', msg.keyForAnotherPage());

export const isApiKey = (token: string) => token.startsWith(PREFIX);

@Injectable()
export class ApiKeys {
  private readonly keys: Collection<StoredKey>;

  constructor(
    private readonly db: Db,
    private readonly accounts: Accounts,
    private readonly memberships: Memberships,
  ) {
    this.keys = storeIn(db, 'apiKeys');
  }

  /** A repeat replaces the key that its first try made, which nobody has seen. */
  async create(actor: Actor, input: string, access: KeyAccess): Promise<NewKey> {
    const { pageId, accountId } = actor;
    const [_id, key] = [idFor(actor), PREFIX + newSecret()];
    const name = parseKeyName(input);
    const ofKey = { hash: hashOfSecret(key), ending: key.slice(-4) };
    const stored = { _id, pageId, accountId, name, access, ...ofKey, createdAt: new Date() };

    await inTransaction(this.db, async (session) => {
      await this.memberships.recheck({ pageId, accountId }, access === 'write' ? 'edit' : 'read', session);
      if ((await this.keys.countDocuments({ pageId, accountId, _id: { $ne: _id } }, { session })) >= LIMITS.apiKeys) {
        throw new Refusal('conflict', 'too_many_keys', msg.tooManyKeys({ max: LIMITS.apiKeys }));
      }
      await this.keys.replaceOne({ _id }, stored, { upsert: true, session });
    });
    return { ...toView(stored), key };
  }

  list({ pageId, accountId }: Holder): Promise<KeyView[]> {
    return this.keys.find({ pageId, accountId }).sort('createdAt').map(toView).toArray();
  }

  async revoke({ pageId, accountId }: Holder, id: string): Promise<void> {
    const { deletedCount } = await this.keys.deleteOne({ _id: id, pageId, accountId });
    if (deletedCount === 0) throw new Refusal('missing', 'key_not_found', msg.keyNotFound());
  }

  async holderOf(key: string, namedPageId?: string): Promise<KeyHolder> {
    return this.admit(this.keys, await this.keys.findOne({ hash: hashOfSecret(key) }), namedPageId);
  }

  /** For a key or a connected app, found in `store`, where its use is noted. */
  async admit(
    store: Pick<Collection<Used>, 'updateOne'>,
    found: Used | null,
    namedPageId?: string,
  ): Promise<KeyHolder> {
    const holder = found && (await this.holderFor(found));
    if (!holder) throw new Refusal('unauthenticated', 'key_invalid', msg.keyInvalid());
    if (namedPageId !== undefined && namedPageId !== holder.pageId) throw keyIsForAnotherPage();
    if (Date.now() - (found.lastUsedAt?.getTime() ?? 0) > NOTE_USE_EVERY_MS) {
      await store.updateOne({ _id: found._id }, { $currentDate: { lastUsedAt: true } });
    }
    return holder;
  }

  /** Nothing is cached, so blocking, demoting or removing the member takes effect on the next request. */
  async holderFor({ accountId, pageId, access }: Delegation): Promise<KeyHolder | undefined> {
    const [account, membership] = await Promise.all([
      this.accounts.byId(accountId),
      this.memberships.find(accountId, pageId),
    ]);
    if (!account || account.isBlocked || !membership) return undefined;
    return { accountId, pageId, role: membership.role, origin: 'key', key: { access }, account };
  }
}

function toView({ _id: id, name, access, ending, createdAt, lastUsedAt }: StoredKey): KeyView {
  const times = { createdAt: createdAt.toISOString(), lastUsedAt: lastUsedAt?.toISOString() ?? null };
  return { id, name, access, ending, ...times };
}
