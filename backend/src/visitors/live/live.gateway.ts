import { type OnGatewayConnection, type OnGatewayInit, WebSocketGateway } from '@nestjs/websockets';
import type { Server, Socket } from 'socket.io';
import { LIVE_FULL, type ServerMessages, SOCKET_PATH } from '../../../../domain/api/live';
import { pageNotFound } from '../../../../domain/page/decide';
import { Refusal } from '../../../../domain/refusal';
import { pagesProjector } from '../../../../projections/pages/pages-projector';
import type { PageChange } from '../../../../projections/runner/projector';
import { trafficProjector } from '../../../../projections/traffic/traffic-projector';
import { AccessTokens } from '../../identity/access-tokens';
import { notSignedIn, Sessions } from '../../identity/sessions';
import { PublishedPages } from '../../pages/published-pages';
import { ReadModels } from '../../platform/read-models';
import { Settings } from '../../platform/settings';
import { ScheduleAlarms } from './schedule-alarms';
import { throttlePerKey } from './throttle';

interface Admission {
  rooms: string[];
  expiresAt?: number;
  /** The page and the version of it that a visitor is looking at. */
  showing?: { pageId: string; version: unknown; since: unknown };
}

type NoMessages = Record<string, never>;
type LiveServer = Server<NoMessages, ServerMessages, NoMessages, Admission>;
type LiveSocket = Socket<NoMessages, ServerMessages, NoMessages, Admission>;

const TRAFFIC_EVERY_MS = 1000;

const ownerRoom = (pageId: string) => `owner:${pageId}`;
const visitorRoom = (pageId: string) => `visitor:${pageId}`;
const sessionRoom = (sessionId: string) => `session:${sessionId}`;

/** Clients only listen: the server picks their rooms from the handshake. WebSockets alone need no sticky sessions. */
@WebSocketGateway({ path: SOCKET_PATH, transports: ['websocket'], serveClient: false, maxHttpBufferSize: 4096 })
export class LiveGateway implements OnGatewayInit, OnGatewayConnection {
  private server?: LiveServer;
  private alarms?: ScheduleAlarms;
  private visitorCount = 0;

  constructor(
    private readonly readModels: ReadModels,
    private readonly pages: PublishedPages,
    private readonly tokens: AccessTokens,
    private readonly sessions: Sessions,
    private readonly settings: Settings,
  ) {}

  get socketCount(): number {
    return this.server?.sockets.sockets.size ?? 0;
  }

  afterInit(server: LiveServer): void {
    this.server = server;
    this.alarms = new ScheduleAlarms(
      this.pages,
      (pageId) => server.sockets.adapter.rooms.has(visitorRoom(pageId)),
      (pageId) => server.to(visitorRoom(pageId)).emit('page:changed', { pageId }),
    );
    server.use((socket, next) => {
      this.admit(socket).then(
        (admission) => {
          socket.data = admission;
          next();
        },
        (error: unknown) => next(new Error(error instanceof Refusal ? error.code : 'unavailable')),
      );
    });

    this.readModels.onChange(pagesProjector, (changes) => {
      for (const { pageId, isPublic } of changes === 'everything' ? watchedPages(server) : changes) {
        server
          .to(isPublic ? [ownerRoom(pageId), visitorRoom(pageId)] : ownerRoom(pageId))
          .emit('page:changed', { pageId });
        if (isPublic) void this.alarms?.set(pageId);
      }
    });

    const tellOwner = throttlePerKey(TRAFFIC_EVERY_MS, (pageId) =>
      server.to(ownerRoom(pageId)).emit('traffic:changed', { pageId }),
    );
    this.readModels.onChange(trafficProjector, (changes) => {
      for (const { pageId } of changes === 'everything' ? watchedPages(server) : changes) {
        if (server.sockets.adapter.rooms.has(ownerRoom(pageId))) tellOwner(pageId);
      }
    });

    this.sessions.events.on('ended', (ids) => ids.forEach((id) => server.in(sessionRoom(id)).disconnectSockets(true)));
  }

  handleConnection(socket: LiveSocket): void {
    const { rooms, expiresAt, showing } = socket.data;
    void socket.join(rooms);
    if (showing) void this.tellIfOutdated(socket, showing);
    if (!expiresAt) return;
    const expiry = setTimeout(() => socket.disconnect(true), expiresAt - Date.now());
    socket.once('disconnect', () => clearTimeout(expiry));
  }

  /** Checked after joining the room, so that no change falls between the two. */
  private async tellIfOutdated(
    socket: LiveSocket,
    { pageId, version, since }: Required<Admission>['showing'],
  ): Promise<void> {
    await this.alarms?.set(pageId);
    if (typeof version !== 'number') return;
    const page = await this.pages.byId(pageId).catch(() => undefined);
    if (page?.version !== version || (typeof since === 'number' && page.since !== since))
      socket.emit('page:changed', { pageId });
  }

  private async admit({ handshake, conn }: LiveSocket): Promise<Admission> {
    const { token, pageId, version, since } = handshake.auth as Record<string, unknown>;
    if (token !== undefined) {
      const claims = typeof token === 'string' ? this.tokens.read(token) : undefined;
      if (!claims || !(await this.sessions.find(claims.sid))) throw notSignedIn();
      return { rooms: [ownerRoom(claims.pageId), sessionRoom(claims.sid)], expiresAt: claims.exp * 1000 };
    }
    const page = typeof pageId === 'string' ? await this.pages.byId(pageId) : undefined;
    if (!page) throw pageNotFound();
    if (this.visitorCount >= this.settings.maxVisitorSockets)
      throw new Refusal('unavailable', LIVE_FULL, 'Too many pages are open for live updates');
    // Counted here and not once connected, or a burst would pass the cap together.
    if (conn.readyState === 'open') {
      this.visitorCount++;
      conn.once('close', () => this.visitorCount--);
    }
    return {
      rooms: [visitorRoom(page.id)],
      showing: { pageId: page.id, version, since },
    };
  }
}

function watchedPages(server: LiveServer): PageChange[] {
  const ids = [...server.sockets.adapter.rooms.keys()].flatMap(
    (room) => /^(?:owner|visitor):(.+)/.exec(room)?.[1] ?? [],
  );
  return [...new Set(ids)].map((pageId) => ({ pageId, isPublic: true }));
}
