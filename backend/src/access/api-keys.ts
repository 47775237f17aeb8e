import { Injectable } from '@nestjs/common';
import { type Collection, Db } from 'mongodb';
import { checkRole } from '../../../domain/access/team';
import { type KeyAccess, type KeyView, type NewKey, parseKeyName } from '../../../domain/api/keys';
import { LIMITS } from '../../../domain/limits';
import { Refusal } from '../../../domain/refusal';
import { type Account, Accounts } from '../identity/accounts';
import { inTransaction } from '../platform/database';
import { hashOfSecret, newSecret } from '../platform/secrets';
import { storeIn } from '../platform/stores';
import { idFor } from './action-ids';
import type { Actor } from './actor';
import { Memberships } from './memberships';

const PREFIX = 'lf_';
const NOTE_USE_EVERY_MS = 60_000;

interface StoredKey extends Pick<KeyView, 'name' | 'access' | 'ending'> {
  _id: string;
  hash: string;
  pageId: string;
  accountId: string;
  createdAt: Date;
  lastUsedAt?: Date;
}

export interface KeyHolder extends Actor {
  account: Account;
}

type Holder = Pick<Actor, 'pageId' | 'accountId'>;

export const keyIsForAnotherPage = () =>
  new Refusal('missing', 'page_not_found', 'This API key is for another page. Each key belongs to one.');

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
    const stored = {
      _id,
      hash: hashOfSecret(key),
      pageId,
      accountId,
      name,
      access,
      ending: key.slice(-4),
      createdAt: new Date(),
    };

    await inTransaction(this.db, async (session) => {
      // Checked again under the team's lock, so that no key outlives a removal that is under way.
      checkRole((await this.memberships.teamOf(pageId, session)).get(accountId), access === 'write' ? 'edit' : 'read');
      if ((await this.keys.countDocuments({ pageId, accountId, _id: { $ne: _id } }, { session })) >= LIMITS.apiKeys) {
        throw new Refusal(
          'conflict',
          'too_many_keys',
          `You can have at most ${LIMITS.apiKeys} keys. Revoke one first.`,
        );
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
    if (deletedCount === 0) throw new Refusal('missing', 'key_not_found', 'Key not found');
  }

  /** Nothing is cached, so revoking a key, or blocking, demoting or removing its member, takes effect on the next request. */
  async holderOf(key: string, namedPageId?: string): Promise<KeyHolder> {
    const stored = await this.keys.findOne({ hash: hashOfSecret(key) });
    const [account, membership] = stored
      ? await Promise.all([
          this.accounts.byId(stored.accountId),
          this.memberships.find(stored.accountId, stored.pageId),
        ])
      : [];
    if (!stored || !account || account.isBlocked || !membership) {
      throw new Refusal('unauthenticated', 'key_invalid', 'That API key is wrong, or has been revoked');
    }
    const { pageId, role } = membership;
    if (namedPageId !== undefined && namedPageId !== pageId) throw keyIsForAnotherPage();
    if (Date.now() - (stored.lastUsedAt?.getTime() ?? 0) > NOTE_USE_EVERY_MS) {
      await this.keys.updateOne({ _id: stored._id }, { $currentDate: { lastUsedAt: true } });
    }
    return { accountId: account._id, pageId, role, origin: 'key', key: { access: stored.access }, account };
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
