import { Db } from 'mongodb';
import type { Delegation } from '@backend/access/api-keys';
import { storeIn } from '@backend/platform/stores';
import type { ConnectionRequest } from '@domain/api/connected-apps';

/** An app that a member has let use the MCP server on one page. Its id is that of its OAuth grant. */
export interface ConnectedApp extends ConnectionRequest, Delegation {
  _id: string;
  createdAt: Date;
  lastUsedAt?: Date;
  expiresAt: Date;
}

export const connectedAppsIn = (db: Db) => storeIn<ConnectedApp>(db, 'connectedApps');

export const SCOPE = 'mcp';
export const CONSENT_SECONDS = 30 * 60;
