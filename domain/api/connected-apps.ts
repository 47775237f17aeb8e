import type { KeyAccess } from './keys';

/** An app that is waiting for consent to use the MCP server. */
export interface ConnectionRequest {
  /** The app's own claim. */
  appName: string;
  /** Where the browser goes next, which the app cannot fake. */
  returnsTo: string;
}

export interface ConnectedAppView extends ConnectionRequest {
  id: string;
  pageId: string;
  access: KeyAccess;
  createdAt: string;
  /** To the minute. */
  lastUsedAt: string | null;
}
