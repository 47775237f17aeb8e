export const SOCKET_PATH = '/socket.io';

export const socketOptions = (basePath: string) => ({
  path: basePath + SOCKET_PATH,
  transports: ['websocket'],
  reconnectionDelay: 250,
  reconnectionDelayMax: 750,
});

/**
 * An owner connects with an access token. A visitor gives the id of a published page and the version
 * on screen, and is told at once if that is out of date.
 */
export type SocketAuth = { token: string } | { pageId: string; version?: number; since?: number };

/** Messages only say that something changed. The client then fetches what it is allowed to see. */
export interface ServerMessages {
  'page:changed': (message: { pageId: string }) => void;
  /** Sent to the owner alone. */
  'traffic:changed': (message: { pageId: string }) => void;
}

/** Why a visitor's socket is refused past the cap. The page then goes without live updates. */
export const LIVE_FULL = 'live_full';
