import { readFileSync } from 'node:fs';
import { request as httpRequest, type IncomingMessage } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { text } from 'node:stream/consumers';
import { setTimeout as rest } from 'node:timers/promises';
import { EventStoreDBClient, NotLeaderError, type EndPoint } from '@eventstore/db-client';
// Not exported from the package's root, which is why its version is pinned.
import { parseConnectionString } from '@eventstore/db-client/dist/Client/parseConnectionString';
import { LogUnavailable } from '@domain/log/event-log';

const CALL_DEADLINE_MS = 2500;
const MOST_REDIRECTS = 3;
const RECONNECT_MS = 20;

// Cancelled, deadline exceeded, exhausted, aborted (the server's own timeout), internal and unavailable.
const PASSING_GRPC_CODES = new Set([1, 4, 8, 10, 13, 14]);

export type Node = EndPoint;

/** For every call. Without it a follower answers from its own copy of the log, which may be behind. */
export const ON_LEADER = { requiresLeader: true };

export class Connection {
  readonly client: EventStoreDBClient;
  /**
   * Credentials in a call's options make the client use plain Append. Its default, BatchAppend, runs no
   * timer, and one broken call fails all others in the process. Without TLS they are never sent.
   */
  readonly writeOptions;
  private readonly options;

  constructor(address: string) {
    // KurrentDB renamed the scheme, and this client knows only the old name.
    const url = address.replace(/^kurrentdb/, 'esdb');
    this.options = parseConnectionString(url);
    const { tls, defaultCredentials, throwOnAppendFailure } = this.options;
    if (throwOnAppendFailure === false) throw new Error('remove throwOnAppendFailure=false, which hides conflicts');
    if (tls !== false && !defaultCredentials)
      throw new Error('give a user and password, or for an insecure node add ?tls=false');
    this.client = EventStoreDBClient.connectionString(url);
    this.writeOptions = {
      ...ON_LEADER,
      credentials: defaultCredentials ?? { username: 'none', password: 'none' },
      deadline: CALL_DEADLINE_MS,
    };
  }

  /** The hosts of the address or, where it asks for discovery, the members that its host knows. */
  async nodes(): Promise<Node[]> {
    const { hosts, dnsDiscover } = this.options;
    if (!dnsDiscover || !hosts[0]) return hosts;
    type Gossip = { members: { httpEndPointIp: string; httpEndPointPort: number }[] };
    const { members } = await this.getJson<Gossip>(hosts[0], '/gossip');
    return members.map(({ httpEndPointIp: address, httpEndPointPort: port }) => ({ address, port }));
  }

  async getJson<T>(node: Node, path: string): Promise<T> {
    const { status, body } = await this.http(node, 'GET', path);
    if (status !== 200) throw new LogUnavailable(`${node.address}:${node.port}${path} answered with status ${status}`);
    return JSON.parse(body) as T;
  }

  /** For the routes that the client has no method for. */
  async http({ address: host, port }: Node, method: string, path: string): Promise<{ status?: number; body: string }> {
    const { tls, tlsCAFile, defaultCredentials: user } = this.options;
    const secure = tls !== false && {
      ca: tlsCAFile && readFileSync(tlsCAFile),
      auth: `${user?.username}:${user?.password}`,
    };
    const headers = { accept: 'application/json' };
    const options = { host, port, method, path, headers, signal: AbortSignal.timeout(CALL_DEADLINE_MS), ...secure };
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      (secure ? httpsRequest : httpRequest)(options, resolve).on('error', reject).end();
    });
    return { status: response.statusCode, body: await text(response) };
  }
}

/** Whether the call may have been carried out, or may work if repeated. */
export function isPassing(error: unknown): boolean {
  const { code, type, message = '' } = error as { code?: unknown; type?: string; message?: string };
  return (
    error instanceof LogUnavailable ||
    type === 'not-leader' ||
    PASSING_GRPC_CODES.has(code as number) ||
    /Failed to discover|No leader info|Channel has been shut down/.test(message)
  );
}

/** A follower's refusal names the leader, and the client takes its next call there. */
export async function onLeader<T>(call: () => Promise<T>): Promise<T> {
  for (let redirects = 0; ; redirects++) {
    try {
      return await withDeadline(call());
    } catch (error) {
      if (redirects === MOST_REDIRECTS || !((error as Error).cause instanceof NotLeaderError)) throw error;
      await rest(RECONNECT_MS);
    }
  }
}

/** The client's deadline does not cover reads, or finding a cluster's leader. */
async function withDeadline<T>(call: Promise<T>): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_resolve, reject) => {
    timer = setTimeout(() => reject(new LogUnavailable('EventStoreDB did not answer in time')), CALL_DEADLINE_MS);
  });
  try {
    return await Promise.race([call, late]);
  } catch (error) {
    throw isPassing(error) ? new LogUnavailable((error as Error).message, { cause: error }) : error;
  } finally {
    clearTimeout(timer);
  }
}
