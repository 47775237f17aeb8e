import { Injectable } from '@nestjs/common';
import { type Collection, Db } from 'mongodb';
import { ApiKeys, type KeyHolder } from '@backend/access/api-keys';
import { Memberships } from '@backend/access/memberships';
import { SecurityNotices } from '@backend/identity/security-notices';
import { inTransaction } from '@backend/platform/database';
import type { ConnectedAppView } from '@domain/api/connected-apps';
import { msg as mailMsg } from '@domain/messages/mail.generated';
import { msg } from '@domain/messages/site.generated';
import { Refusal } from '@domain/refusal';
import { type ConnectedApp, connectedAppsIn, CONSENT_SECONDS } from './connected-app';
import { OAuthRecords } from './oauth-records';

const MOST_ON_A_PAGE = 20;

@Injectable()
export class ConnectedApps {
  private readonly apps: Collection<ConnectedApp>;

  constructor(
    private readonly db: Db,
    private readonly keys: ApiKeys,
    private readonly memberships: Memberships,
    private readonly notices: SecurityNotices,
    private readonly records: OAuthRecords,
  ) {
    this.apps = connectedAppsIn(db);
  }

  async add(app: Omit<ConnectedApp, 'createdAt' | 'expiresAt'>): Promise<void> {
    const { accountId, pageId, access } = app;
    await inTransaction(this.db, async (session) => {
      // Under the team's lock, so that no app outlives a removal that is under way.
      await this.memberships.recheck({ pageId, accountId }, access === 'write' ? 'edit' : 'read', session);
      if ((await this.apps.countDocuments({ accountId, pageId }, { session })) >= MOST_ON_A_PAGE) {
        throw new Refusal('conflict', 'too_many_apps', msg.tooManyApps({ max: MOST_ON_A_PAGE }));
      }
      // Its first token extends this.
      const expiresAt = new Date(Date.now() + CONSENT_SECONDS * 1000);
      await this.apps.insertOne({ ...app, createdAt: new Date(), expiresAt }, { session });
    });
    await this.notices.tell(accountId, mailMsg.appConnected());
  }

  async list(accountId: string): Promise<ConnectedAppView[]> {
    const apps = await this.apps
      .find({ accountId, expiresAt: { $gt: new Date() } })
      .sort('createdAt')
      .toArray();
    return apps.map(({ _id: id, pageId, appName, returnsTo, access, createdAt, lastUsedAt }) => ({
      ...{ id, pageId, appName, returnsTo, access },
      createdAt: createdAt.toISOString(),
      lastUsedAt: lastUsedAt?.toISOString() ?? null,
    }));
  }

  async revoke(accountId: string, id: string): Promise<void> {
    if (!(await this.apps.findOne({ _id: id, accountId })))
      throw new Refusal('missing', 'app_not_found', msg.appNotFound());
    await this.records.revoke(id);
  }

  async isConnected(grantId: string): Promise<boolean> {
    const app = await this.apps.findOne({ _id: grantId });
    return app !== null && (await this.keys.holderFor(app)) !== undefined;
  }

  /** An app is held to the same rules as a key. */
  async holderOf(accessToken: string, namedPageId?: string): Promise<KeyHolder> {
    const grantId = await this.records.grantIdOf(accessToken);
    return this.keys.admit(this.apps, grantId ? await this.apps.findOne({ _id: grantId }) : null, namedPageId);
  }
}
