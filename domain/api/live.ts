export const SOCKET_PATH = '/socket.io';

export const socketOptions = (basePath: string) => ({
  path: basePath + SOCKET_PATH,
  transports: ['websocket'],
  reconnectionDelay: 250,
  reconnectionDelayMax: 750,
});

/**
 * A member connects with an access token, and hears of all their pages. A visitor gives the id of a published page and the `data-version`
 * and `data-since` on screen, and is told at once if that is out of date.
 */
export type SocketAuth = { token: string } | { pageId: string; version?: number; since?: number };

/** Messages only say that something changed. The client then fetches what it is allowed to see. */
export interface ServerMessages {
  'page:changed': (message: { pageId: string }) => void;
  /** Sent to members alone. */
  'traffic:changed': (message: { pageId: string }) => void;
  /** The page was made or deleted, or its members, roles or invitations changed. A member who has just left hears it too. */
  'members:changed': (message: { pageId: string }) => void;
}

/** Why a visitor's socket is refused past the cap. The page then goes without live updates. */
export const LIVE_FULL = 'live_full';
