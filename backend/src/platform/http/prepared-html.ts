import { createHash } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import type { FastifyReply } from 'fastify';
import { LRUCache } from 'lru-cache';
import Negotiator from 'negotiator';

type Encoding = 'br' | 'gzip' | 'identity';

/** Quality 10 saves a twentieth more, in 10 ms for a usual page. A larger one would hold up other requests. */
const qualityFor = ({ length }: Buffer) => (length <= 24 * 1024 ? 10 : 7);

const COMPRESS: Record<Encoding, (bytes: Buffer) => Buffer> = {
  br: (bytes) =>
    brotliCompressSync(bytes, {
      params: { [constants.BROTLI_PARAM_QUALITY]: qualityFor(bytes), [constants.BROTLI_PARAM_LGWIN]: 16 },
    }),
  gzip: (bytes) => gzipSync(bytes),
  identity: (bytes) => bytes,
};

/** A document that is sent many times: it is hashed once, and compressed once for each encoding. */
export class PreparedHtml {
  private readonly bytes: Buffer;
  private readonly encoded: Partial<Record<Encoding, { body: Buffer; headers: string[] }>> = {};
  private readonly etag: string;
  /** Names and values in turn, as Node takes them fastest. */
  private readonly headers: string[];

  constructor(html: string, headers: Record<string, string>) {
    this.bytes = Buffer.from(html);
    this.etag = `"${createHash('sha256').update(this.bytes).digest('base64url').slice(0, 22)}"`;
    this.headers = Object.entries({
      vary: 'accept-encoding',
      ...headers,
      'content-type': 'text/html; charset=utf-8',
      // Always revalidated, so that an edit or unpublishing shows on the next request.
      'cache-control': 'no-cache',
      etag: `W/${this.etag}`,
    }).flat();
  }

  send(reply: FastifyReply, status = 200): void {
    this.write(reply.request.raw, reply.hijack().raw, status);
  }

  write(request: IncomingMessage, response: ServerResponse, status = 200): void {
    const { 'if-none-match': known, 'accept-encoding': accepted = '' } = request.headers;
    if (status === 200 && known?.includes(this.etag)) return void response.writeHead(304, this.headers).end();
    const encoding = bestEncodings.memo(String(accepted));
    const { body, headers } = (this.encoded[encoding] ??= this.encode(encoding));
    response.writeHead(status, headers).end(body);
  }

  private encode(encoding: Encoding) {
    const body = COMPRESS[encoding](this.bytes);
    const named = encoding === 'identity' ? [] : ['content-encoding', encoding];
    return { body, headers: [...this.headers, ...named, 'content-length', String(body.length)] };
  }
}

/** Browsers send only a few different headers, so each is parsed once. */
const bestEncodings = new LRUCache<string, Encoding>({ max: 100, memoMethod: bestEncoding });

function bestEncoding(accepted: string): Encoding {
  const negotiator = new Negotiator({ headers: { 'accept-encoding': accepted } });
  return (['br', 'gzip'] as const).find((encoding) => negotiator.encoding([encoding])) ?? 'identity';
}
