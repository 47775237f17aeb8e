import { readFileSync } from 'node:fs';
import { request as httpRequest } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { EventStoreDBClient } from '@eventstore/db-client';
// Not exported from the package's root, which is why its version is pinned.
import { parseConnectionString } from '@eventstore/db-client/dist/Client/parseConnectionString';
import { LogUnavailable } from '../../../../domain/log/event-log';

const CALL_DEADLINE_MS = 2500;

// Cancelled, deadline exceeded, exhausted, aborted (the server's own timeout), internal and unavailable.
const PASSING_GRPC_CODES = new Set([1, 4, 8, 10, 13, 14]);

export class Connection {
  readonly client: EventStoreDBClient;
  /**
   * Credentials in a call's options make the client use plain Append. Its default, BatchAppend, runs no
   * timer, and one broken call fails all others in the process. Without TLS they are never sent.
   */
  readonly writeOptions;
  private readonly options;

  constructor(url: string) {
    this.options = parseConnectionString(url);
    const { tls, defaultCredentials, throwOnAppendFailure } = this.options;
    if (throwOnAppendFailure === false) throw new Error('remove throwOnAppendFailure=false, which hides conflicts');
    if (tls !== false && !defaultCredentials)
      throw new Error('give a user and password, or for an insecure node add ?tls=false');
    this.client = EventStoreDBClient.connectionString(url);
    this.writeOptions = {
      credentials: defaultCredentials ?? { username: 'none', password: 'none' },
      deadline: CALL_DEADLINE_MS,
    };
  }

  /** The client has no method for this, and each node scavenges only its own disk. */
  async scavenge(): Promise<void> {
    const { hosts, tls, tlsCAFile, defaultCredentials: user } = this.options;
    const isSecure = tls !== false;
    const secure = isSecure && {
      ca: tlsCAFile && readFileSync(tlsCAFile),
      auth: `${user?.username}:${user?.password}`,
    };
    for (const { address: host, port } of hosts) {
      const options = {
        host,
        port,
        method: 'POST',
        path: '/admin/scavenge',
        signal: AbortSignal.timeout(5000),
        ...secure,
      };
      const status = await new Promise<number | undefined>((resolve, reject) => {
        (isSecure ? httpsRequest : httpRequest)(options, (response) => resolve(response.resume().statusCode))
          .on('error', reject)
          .end();
      });
      // Refused too while one is running, and that one may have begun before the erasure.
      if (status !== 200) throw new LogUnavailable(`${host}:${port} did not start a scavenge (status ${status})`);
    }
  }
}

/** Whether the call may have been carried out, or may work if repeated. */
export function isPassing(error: unknown): boolean {
  const { code, type, message = '' } = error as { code?: unknown; type?: string; message?: string };
  return (
    error instanceof LogUnavailable ||
    type === 'not-leader' ||
    PASSING_GRPC_CODES.has(code as number) ||
    /Failed to discover/.test(message)
  );
}

/** The client's deadline does not cover reads, or finding a cluster's leader. */
export async function withDeadline<T>(call: Promise<T>): Promise<T> {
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
