import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import { request as httpRequest, type IncomingMessage } from 'node:http';
import { request as httpsRequest } from 'node:https';
import type { LookupFunction } from 'node:net';
import { pipeline, type Readable, type Transform } from 'node:stream';
import { createBrotliDecompress, createGunzip } from 'node:zlib';
import { invalid, Refusal } from '../../../../domain/refusal';
import { mayConnect } from './address-rule';

const MAX_REDIRECTS = 5;
const DECODERS = new Map<string, () => Transform>([
  ['gzip', createGunzip],
  ['br', createBrotliDecompress],
]);

export interface FetchRules {
  accept: string;
  /** Counted after decompression. */
  maxBytes: number;
  /** For everything: names, redirects and the body. */
  timeoutMs: number;
  /** Private addresses that the operator has allowed. */
  allowed: readonly string[];
  /** Makes it a POST, which is repeated at each redirect. */
  post?: { headers: Record<string, string>; body: string };
}

export interface Fetched {
  /** After redirects. */
  url: URL;
  status: number;
  contentType: string;
  /** Up to `maxBytes` of it. */
  body: Buffer;
  isWhole: boolean;
}

const unreachable = (message: string) => invalid('lookup_failed', message);

/** Fetches an address that a user gave, without letting it lead into the server's own network. */
export async function guardedFetch(address: string, rules: FetchRules): Promise<Fetched> {
  const signal = AbortSignal.timeout(rules.timeoutMs);
  try {
    // A name lookup cannot be cancelled, only left behind.
    return await Promise.race([
      follow(new URL(address), rules, signal),
      once(signal, 'abort').then(() => Promise.reject(new Error())),
    ]);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    if (signal.aborted) throw unreachable('That site took too long to answer');
    const isUnknown = (error as NodeJS.ErrnoException).code === 'ENOTFOUND';
    throw unreachable(isUnknown ? 'No site has that name' : 'That site could not be reached');
  }
}

async function follow(first: URL, rules: FetchRules, signal: AbortSignal): Promise<Fetched> {
  for (let url = first, redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    const response = await request(url, rules, signal);
    const { statusCode = 0, headers } = response;
    try {
      if (statusCode >= 300 && statusCode < 400 && headers.location) url = new URL(headers.location, url);
      else if (statusCode >= 300) throw unreachable(`That site answered with status ${statusCode}`);
      else
        return {
          url,
          status: statusCode,
          contentType: headers['content-type'] ?? '',
          ...(await read(response, rules.maxBytes)),
        };
    } finally {
      response.destroy();
    }
  }
  throw unreachable('That address redirects too many times');
}

/** Refuses a host that has no address but in the server's own network. */
export async function publicAddressesOf(
  url: URL,
  allowed: readonly string[],
): Promise<[LookupAddress, ...LookupAddress[]]> {
  const isSecure = url.protocol === 'https:';
  if (!isSecure && url.protocol !== 'http:') throw invalid('lookup_refused', 'Only web addresses can be looked up');
  const port = Number(url.port || (isSecure ? 443 : 80));
  const found = await lookup(url.hostname.replace(/^\[|\]$/g, ''), { all: true });
  const [first, ...others] = found.filter(({ address }) => mayConnect(address, port, allowed));
  if (!first) throw invalid('lookup_refused', 'That address is not on the public web, so it is not looked up');
  return [first, ...others];
}

async function request(url: URL, { accept, allowed, post }: FetchRules, signal: AbortSignal): Promise<IncomingMessage> {
  const addresses = await publicAddressesOf(url, allowed);
  const [first] = addresses;
  signal.throwIfAborted();

  // The connection gets the addresses that were checked. Asking DNS again could give others.
  const checked: LookupFunction = (_host, { all }, done) => {
    setImmediate(() => (all ? done(null, addresses) : done(null, first.address, first.family)));
  };
  const headers = {
    accept,
    'accept-encoding': 'gzip, br',
    'user-agent': 'Mozilla/5.0 (compatible; LinkfoldBot/1.0; link preview)',
    ...post?.headers,
  };
  return new Promise((resolve, reject) => {
    const options = { method: post ? 'POST' : 'GET', lookup: checked, agent: false, headers, signal };
    (url.protocol === 'https:' ? httpsRequest : httpRequest)(url, options, resolve).on('error', reject).end(post?.body);
  });
}

async function read(response: IncomingMessage, maxBytes: number): Promise<Pick<Fetched, 'body' | 'isWhole'>> {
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
