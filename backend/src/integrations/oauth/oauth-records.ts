import { Injectable } from '@nestjs/common';
import { type Collection, Db } from 'mongodb';
import type { Adapter, AdapterPayload } from 'oidc-provider';
import { hashOfSecret, Secrets } from '@backend/platform/secrets';
import { storeIn } from '@backend/platform/stores';
import { DAY_MS } from '@domain/traffic/period';
import { connectedAppsIn } from './connected-app';

/** How long an app stays connected without being used. */
export const IDLE_DAYS = 90;
/** A client that makes calls in parallel refreshes once for each, with the same token, over more than a minute. */
const REFRESH_GRACE_SECONDS = 120;

interface OAuthRecord {
  /** A hash, as the id of a code or token is that secret itself. */
  _id: string;
  sealed: string;
  grantId?: string;
  /** When it was first used, in seconds. */
  consumed?: number;
  expiresAt?: Date;
}

const idOf = (model: string, id: string) => hashOfSecret(`${model} ${id}`);
const inDays = (days: number) => new Date(Date.now() + days * DAY_MS);

const isSpent = (model: string, { consumed }: OAuthRecord) =>
  consumed !== undefined && (model !== 'RefreshToken' || Date.now() / 1000 - consumed > REFRESH_GRACE_SECONDS);

/** Storage for oidc-provider. */
@Injectable()
export class OAuthRecords {
  private readonly records: Collection<OAuthRecord>;

  constructor(
    private readonly db: Db,
    private readonly secrets: Secrets,
  ) {
    this.records = storeIn(db, 'oauthRecords');
  }

  /** Read here, so that a call to the MCP server does not load the library. */
  async grantIdOf(accessToken: string): Promise<string | undefined> {
    return (await this.records.findOne({ _id: idOf('AccessToken', accessToken), expiresAt: { $gt: new Date() } }))
      ?.grantId;
  }

  async revoke(grantId: string): Promise<void> {
    await connectedAppsIn(this.db).deleteOne({ _id: grantId });
    await this.records.deleteMany({ grantId });
  }

  adapterFor(model: string, alreadyUsed: () => Error): Adapter {
    const nothing = () => Promise.resolve(undefined);
    return {
      // The library's own sessions are not kept, so that each connection asks for consent.
      upsert: (id, payload, seconds) => (model === 'Session' ? nothing() : this.save(model, id, payload, seconds)),
      find: (id) => this.find(model, id),
      findByUid: nothing,
      findByUserCode: nothing,
      consume: async (id) => {
        // Kept for a week, in which using it again disconnects the app. The grace runs from its first use.
        const used = { $min: { consumed: Math.floor(Date.now() / 1000), expiresAt: inDays(7) } };
        const before = await this.records.findOneAndUpdate({ _id: idOf(model, id) }, used);
        if (!before || isSpent(model, before)) throw alreadyUsed();
      },
      destroy: async (id) => void (await this.records.deleteOne({ _id: idOf(model, id) })),
      revokeByGrantId: (grantId) => this.revoke(grantId),
    };
  }

  private async save(model: string, id: string, payload: AdapterPayload, seconds?: number): Promise<void> {
    const grantId = model === 'Grant' ? id : payload.grantId;
    // Anyone can register a client, so it lasts a day until someone connects it. So does a grant until its first token.
    const expiresAt = seconds && model !== 'Grant' ? new Date(Date.now() + seconds * 1000) : inDays(1);
    const record = { sealed: await this.secrets.seal({ ...payload, jti: undefined }), grantId, expiresAt };
    await this.records.replaceOne({ _id: idOf(model, id) }, record, { upsert: true });
    if (!grantId || !model.endsWith('Token')) return;
    await connectedAppsIn(this.db).updateOne({ _id: grantId }, { $max: { expiresAt } });
    await this.records.updateOne({ _id: idOf('Grant', grantId) }, { $max: { expiresAt } });
    await this.records.updateOne({ _id: idOf('Client', payload.clientId ?? '') }, { $unset: { expiresAt: true } });
  }

  private async find(model: string, id: string): Promise<AdapterPayload | undefined> {
    const record = await this.records.findOne({ _id: idOf(model, id), expiresAt: { $not: { $lte: new Date() } } });
    if (!record) return undefined;
    const payload = await this.secrets.unseal<AdapterPayload>(record.sealed);
    return model === 'Client'
      ? payload
      : { ...payload, jti: id, consumed: isSpent(model, record) ? record.consumed : undefined };
  }
}
