import { type OnGatewayConnection, type OnGatewayInit, WebSocketGateway } from '@nestjs/websockets';
import type { Server, Socket } from 'socket.io';
import { notSignedIn } from '@backend/identity/accounts';
import { AccessTokens } from '@backend/identity/sessions/access-tokens';
import { Sessions } from '@backend/identity/sessions/sessions';
import { DomainBook } from '@backend/pages/domain-book';
import { PublishedPages } from '@backend/pages/published-pages';
import { ReadModels, SESSIONS } from '@backend/platform/read-models';
import { Settings } from '@backend/platform/settings';
import { LIVE_FULL, type ServerMessages, SOCKET_PATH } from '@domain/api/live';
import { msg } from '@domain/messages/site.generated';
import { pageNotFound } from '@domain/page/decide';
import { Refusal } from '@domain/refusal';
import { pagesProjector } from '@projections/pages/pages-projector';
import type { PageChange } from '@projections/runner/projector';
import { MemberMessages } from './member-messages';
import { ScheduleAlarms } from './schedule-alarms';

interface Admission {
  rooms: string[];
  member?: { accountId: string; expiresAt: number };
  /** The page and the version of it that a visitor is looking at. */
  showing?: { pageId: string; version: unknown; since: unknown };
}

type NoMessages = Record<string, never>;
type LiveServer = Server<NoMessages, ServerMessages, NoMessages, Admission>;
type LiveSocket = Socket<NoMessages, ServerMessages, NoMessages, Admission>;

const accountRoom = (accountId: string) => `account:${accountId}`;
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
    private readonly domains: DomainBook,
    private readonly members: MemberMessages,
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
        if (!isPublic) continue;
        server.to(visitorRoom(pageId)).emit('page:changed', { pageId });
        void this.alarms?.set(pageId);
      }
    });
    this.members.start((accountId, message, pageId) => server.to(accountRoom(accountId)).emit(message, { pageId }));
    this.readModels.reloadOnChange(SESSIONS, async () => {
      for (const id of await this.sessions.endedAmong(idsOfRooms(server, sessionRoom(''))))
        server.in(sessionRoom(id)).disconnectSockets(true);
    });
  }

  handleConnection(socket: LiveSocket): void {
    const { rooms, member, showing } = socket.data;
    void socket.join(rooms);
    if (showing) void this.tellIfOutdated(socket, showing);
    if (!member) return;
    socket.once('disconnect', this.members.listen(member.accountId));
    // Not a job: only this process can close the socket when its token expires.
    const expiry = setTimeout(() => socket.disconnect(true), member.expiresAt - Date.now());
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
    if (page?.version !== version || (typeof since === 'number' && page.stamp !== since))
      socket.emit('page:changed', { pageId });
  }

  private async admit({ handshake, conn }: LiveSocket): Promise<Admission> {
    const { token, pageId, version, since } = handshake.auth as Record<string, unknown>;
    const domainPageId = this.domains.pageAt(handshake.headers.host);
    if (domainPageId && (token !== undefined || pageId !== domainPageId)) throw pageNotFound();
    if (token !== undefined) {
      const claims = typeof token === 'string' && (await this.tokens.keyFor(token)) && this.tokens.read(token);
      if (!claims || !(await this.sessions.find(claims.sid))) throw notSignedIn();
      return {
        rooms: [accountRoom(claims.sub), sessionRoom(claims.sid)],
        member: { accountId: claims.sub, expiresAt: claims.exp * 1000 },
      };
    }
    const page = typeof pageId === 'string' ? await this.pages.byId(pageId) : undefined;
    if (!page) throw pageNotFound();
    if (this.visitorCount >= this.settings.maxVisitorSockets)
      throw new Refusal('unavailable', LIVE_FULL, msg.liveFull());
    // Counted here and not once connected, or a burst would pass the cap together.
    if (conn.readyState === 'open') {
      this.visitorCount++;
      conn.once('close', () => this.visitorCount--);
    }
    return { rooms: [visitorRoom(page.id)], showing: { pageId: page.id, version, since } };
  }
}

const idsOfRooms = (server: LiveServer, prefix: string) =>
  [...server.sockets.adapter.rooms.keys()].flatMap((room) =>
    room.startsWith(prefix) ? room.slice(prefix.length) : [],
  );

const watchedPages = (server: LiveServer): PageChange[] =>
  idsOfRooms(server, visitorRoom('')).map((pageId) => ({ pageId, isPublic: true }));
