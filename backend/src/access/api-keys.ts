import { Injectable } from '@nestjs/common';
import { type Collection, Db } from 'mongodb';
import { type KeyAccess, type KeyView, type NewKey, parseKeyName } from '../../../domain/api/keys';
import { LIMITS } from '../../../domain/limits';
import { Refusal } from '../../../domain/refusal';
import { type Account, Accounts } from '../identity/accounts';
import { hashOfSecret, newSecret } from '../platform/secrets';
import { storeIn } from '../platform/stores';
import { idFor } from './action-ids';
import type { Actor } from './actor';

const PREFIX = 'lf_';
const NOTE_USE_EVERY_MS = 60_000;

interface StoredKey extends Pick<KeyView, 'name' | 'access' | 'ending'> {
  _id: string;
  hash: string;
  pageId: string;
  createdAt: Date;
  lastUsedAt?: Date;
}

export interface KeyHolder extends Actor {
  account: Account;
}

export const isApiKey = (token: string) => token.startsWith(PREFIX);

@Injectable()
export class ApiKeys {
  private readonly keys: Collection<StoredKey>;

  constructor(
    db: Db,
    private readonly accounts: Accounts,
  ) {
    this.keys = storeIn(db, 'apiKeys');
  }

  /** A repeat replaces the key that its first try made, which nobody has seen. */
  async create(actor: Actor, input: string, access: KeyAccess): Promise<NewKey> {
    const [name, _id, { pageId }] = [parseKeyName(input), idFor(actor), actor];
    if ((await this.keys.countDocuments({ pageId, _id: { $ne: _id } })) >= LIMITS.apiKeys) {
      throw new Refusal('conflict', 'too_many_keys', `You can have at most ${LIMITS.apiKeys} keys. Revoke one first.`);
    }
    const key = PREFIX + newSecret();
    const stored = {
      _id,
      hash: hashOfSecret(key),
      pageId,
      name,
      access,
      ending: key.slice(-4),
      createdAt: new Date(),
    };
    await this.keys.replaceOne({ _id }, stored, { upsert: true });
    return { ...toView(stored), key };
  }

  list(pageId: string): Promise<KeyView[]> {
    return this.keys.find({ pageId }).sort('createdAt').map(toView).toArray();
  }

  async revoke(pageId: string, id: string): Promise<void> {
    const { deletedCount } = await this.keys.deleteOne({ _id: id, pageId });
    if (deletedCount === 0) throw new Refusal('missing', 'key_not_found', 'Key not found');
  }

  /** Nothing is cached, so revoking a key or blocking its account takes effect on the next request. */
  async holderOf(key: string): Promise<KeyHolder> {
    const stored = await this.keys.findOne({ hash: hashOfSecret(key) });
    const account = stored && (await this.accounts.byPageId(stored.pageId));
    if (!account || account.isBlocked) {
      throw new Refusal('unauthenticated', 'key_invalid', 'That API key is wrong, or has been revoked');
    }
    if (Date.now() - (stored.lastUsedAt?.getTime() ?? 0) > NOTE_USE_EVERY_MS) {
      await this.keys.updateOne({ _id: stored._id }, { $currentDate: { lastUsedAt: true } });
    }
    return { accountId: account._id, pageId: account.pageId, origin: 'key', key: { access: stored.access }, account };
  }
}

function toView({ _id: id, name, access, ending, createdAt, lastUsedAt }: StoredKey): KeyView {
  return {
    id,
    name,
    access,
    ending,
    createdAt: createdAt.toISOString(),
    lastUsedAt: lastUsedAt?.toISOString() ?? null,
  };
}
