import { createHash } from 'node:crypto';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import type { FastifyReply } from 'fastify';

type Encoding = 'br' | 'gzip' | 'identity';

const COMPRESS: Record<Encoding, (bytes: Buffer) => Buffer> = {
  br: (bytes) => brotliCompressSync(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } }),
  gzip: (bytes) => gzipSync(bytes),
  identity: (bytes) => bytes,
};

/** A document that is sent many times: it is hashed once, and compressed once for each encoding. */
export class PreparedHtml {
  private readonly bytes: Buffer;
  private readonly encoded: Partial<Record<Encoding, Buffer>> = {};
  private readonly etag: string;
  private readonly headers: Record<string, string>;

  constructor(html: string, policy: string) {
    this.bytes = Buffer.from(html);
    this.etag = `"${createHash('sha256').update(this.bytes).digest('base64url').slice(0, 22)}"`;
    this.headers = {
      'content-type': 'text/html; charset=utf-8',
      'content-security-policy': policy,
      // Always revalidated, so that an edit or unpublishing shows on the next request.
      'cache-control': 'no-cache',
      vary: 'accept-encoding',
      etag: `W/${this.etag}`,
    };
  }

  send(reply: FastifyReply, status = 200): void {
    const { 'if-none-match': known, 'accept-encoding': accepted = '' } = reply.request.headers;
    void reply.headers(this.headers);
    if (status === 200 && known?.includes(this.etag)) return void reply.status(304).send();

    const encoding = bestEncoding(accepted);
    if (encoding !== 'identity') void reply.header('content-encoding', encoding);
    void reply.status(status).send((this.encoded[encoding] ??= COMPRESS[encoding](this.bytes)));
  }
}

function bestEncoding(accepted: string): Encoding {
  if (/\bbr\b(?!\s*;\s*q=0(?![.\d]*[1-9]))/.test(accepted)) return 'br';
  return /\bgzip\b(?!\s*;\s*q=0(?![.\d]*[1-9]))/.test(accepted) ? 'gzip' : 'identity';
}
