import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import { request as httpRequest, type IncomingMessage } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { isIP, type LookupFunction } from 'node:net';
import { pipeline, type Readable, type Transform } from 'node:stream';
import { createBrotliDecompress, createGunzip } from 'node:zlib';
import type { Message } from '@domain/messages/message';
import { msg } from '@domain/messages/page.generated';
import { invalid, Refusal } from '@domain/refusal';
import { mayConnect } from './address-rule';

const MAX_REDIRECTS = 5;
const USER_AGENT = 'Mozilla/5.0 (compatible; LinkfoldBot/1.0; link preview)';
const DECODERS = new Map<string, () => Transform>([
  ['gzip', createGunzip],
  ['br', createBrotliDecompress],
]);

interface Guard {
  /** For everything: names, redirects and the body. */
  timeoutMs: number;
  signal?: AbortSignal;
  /** Private addresses that the operator has allowed. */
  allowed: readonly string[];
  /** Gives a host's addresses, in place of the system's resolver. */
  resolve?: (host: string) => Promise<string[]>;
}

interface FetchRules extends Guard {
  /** Gives an error page as an answer too, instead of refusing it. */
  takesAnyStatus?: boolean;
  accept: string;
  headers?: Record<string, string>;
  /** Counted after decompression. */
  maxBytes: number;
}

/** What a POST does at a redirect: go there with its body, go there without, or end. */
export type Redirect = 'repeat' | 'get' | 'stop';

interface PostRules extends Guard {
  headers: Record<string, string>;
  body: string;
  atRedirect: (status: number, from: URL, to: URL) => Redirect;
}

/** The last answer to a POST, whose body is never read. */
export interface Answer {
  url: URL;
  /** Of the request that was answered. */
  method: 'POST' | 'GET';
  status: number;
  retryAfter?: string;
  /** Where a redirect that was not followed leads. */
  movedTo?: URL;
}

type Outgoing = Pick<PostRules, 'headers'> & { body?: string };

export interface Fetched {
  /** After redirects. */
  url: URL;
  status: number;
  contentType: string;
  headers: IncomingMessage['headers'];
  /** Up to `maxBytes` of it. */
  body: Buffer;
  isWhole: boolean;
}

export class Unreachable extends Refusal {
  constructor(
    reason: Message,
    /** Node's, like `ENOTFOUND`. */
    readonly errorCode = '',
  ) {
    super('invalid', 'lookup_failed', reason);
  }
}

export const statusRefusal = (status: number) => new Unreachable(msg.siteStatus({ status }));
const tooManyRedirects = () => new Unreachable(msg.tooManyRedirects());

/** Fetches an address that a user gave, without letting it lead into the server's own network. */
export function guardedFetch(address: string, rules: FetchRules): Promise<Fetched> {
  const headers = { ...rules.headers, accept: rules.accept, 'accept-encoding': 'gzip, br', 'user-agent': USER_AGENT };
  return withinTime(rules, async (signal) => {
    for (let url = new URL(address), redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      const response = await request(url, { headers }, rules, signal);
      const status = response.statusCode ?? 0;
      const contentType = response.headers['content-type'] ?? '';
      try {
        const next = redirectOf(response, url);
        if (next) url = next;
        else if (status >= 300 && !rules.takesAnyStatus) throw statusRefusal(status);
        else return { url, status, contentType, headers: response.headers, ...(await read(response, rules.maxBytes)) };
      } finally {
        response.destroy();
      }
    }
    throw tooManyRedirects();
  });
}

/** Posts under the same guard. Any status is an answer; only getting none is refused. */
export function guardedPost(address: string, rules: PostRules): Promise<Answer> {
  return withinTime(rules, async (signal) => {
    let method: Answer['method'] = 'POST';
    for (let url = new URL(address), redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      const outgoing = method === 'POST' ? rules : { headers: { 'user-agent': USER_AGENT } };
      const response = (await request(url, outgoing, rules, signal)).destroy();
      const [status, movedTo] = [response.statusCode ?? 0, redirectOf(response, url)];
      const step: Redirect = !movedTo ? 'stop' : method === 'GET' ? 'get' : rules.atRedirect(status, url, movedTo);
      if (!movedTo || step === 'stop')
        return { url, method, status, movedTo, retryAfter: response.headers['retry-after'] };
      if (step === 'get') method = 'GET';
      url = movedTo;
    }
    throw tooManyRedirects();
  });
}

const redirectOf = ({ statusCode = 0, headers: { location } }: IncomingMessage, from: URL) =>
  statusCode >= 300 && statusCode < 400 && location ? new URL(location, from) : undefined;

async function withinTime<Result>(guard: Guard, run: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
  const timeout = AbortSignal.timeout(guard.timeoutMs);
  const signal = guard.signal ? AbortSignal.any([timeout, guard.signal]) : timeout;
  try {
    // A name lookup cannot be cancelled, only left behind.
    return await Promise.race([run(signal), once(signal, 'abort').then(() => Promise.reject(new Error()))]);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    if (timeout.aborted) throw new Unreachable(msg.siteTooSlow());
    const { code } = error as NodeJS.ErrnoException;
    throw new Unreachable(code === 'ENOTFOUND' ? msg.siteUnknown() : msg.siteUnreachable(), code);
  }
}

/** Refuses a host that has no address but in the server's own network. */
export async function publicAddressesOf(
  url: URL,
  { allowed, resolve }: Omit<Guard, 'timeoutMs'>,
): Promise<[LookupAddress, ...LookupAddress[]]> {
  const isSecure = url.protocol === 'https:';
  if (!isSecure && url.protocol !== 'http:') throw invalid('lookup_refused', msg.lookupNotWeb());
  const port = Number(url.port || (isSecure ? 443 : 80));
  const host = url.hostname.replace(/^\[|\]$/g, '');
  // Node connects to an IP address without asking, so it is that address which has to be checked.
  const found =
    resolve && !isIP(host)
      ? (await resolve(host)).map((address) => ({ address, family: isIP(address) }))
      : await lookup(host, { all: true });
  const [first, ...others] = found.filter(({ address }) => mayConnect(address, port, allowed));
  if (!first) throw invalid('lookup_refused', msg.lookupNotPublic());
  return [first, ...others];
}

async function request(
  url: URL,
  { headers, body }: Outgoing,
  guard: Guard,
  signal: AbortSignal,
): Promise<IncomingMessage> {
  const addresses = await publicAddressesOf(url, guard);
  const [first] = addresses;
  signal.throwIfAborted();

  // The connection gets the addresses that were checked. Asking DNS again could give others.
  const checked: LookupFunction = (_host, { all }, done) => {
    setImmediate(() => (all ? done(null, addresses) : done(null, first.address, first.family)));
  };
  return new Promise((resolve, reject) => {
    const options = { method: body === undefined ? 'GET' : 'POST', lookup: checked, agent: false, headers, signal };
    (url.protocol === 'https:' ? httpsRequest : httpRequest)(url, options, resolve).on('error', reject).end(body);
  });
}

async function read(response: IncomingMessage, maxBytes: number): Promise<Pick<Fetched, 'body' | 'isWhole'>> {
  // Such an answer may name an encoding, though it has no body to decode.
  if (maxBytes === 0 || response.statusCode === 304) return { body: Buffer.alloc(0), isWhole: true };
  const decoder = DECODERS.get(response.headers['content-encoding'] ?? '')?.();
  const source: Readable = decoder ? pipeline(response, decoder, () => undefined) : response;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of source as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > maxBytes) break;
  }
  return { body: Buffer.concat(chunks, Math.min(size, maxBytes)), isWhole: size <= maxBytes };
}
