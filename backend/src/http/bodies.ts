import { parse as parseSafely } from 'secure-json-parse';
import { applyDecorators, createParamDecorator } from '@nestjs/common';
import { RouteConfig } from '@nestjs/platform-fastify';
import { ApiBody, ApiConsumes } from '@nestjs/swagger';
import { errorCodes, type FastifyInstance, type FastifyRequest } from 'fastify';
import { invalid } from '../../../domain/refusal';

declare module 'fastify' {
  interface FastifyContextConfig {
    bodyLimit?: number;
    takesFile?: boolean;
  }
}

export const BodyLimit = (bytes: number) => RouteConfig({ bodyLimit: bytes });

/** The body is a file's bytes, whatever type the client claims for it. */
export const TakesFile = (maxBytes: number) =>
  applyDecorators(
    RouteConfig({ bodyLimit: maxBytes, takesFile: true }),
    ApiConsumes('application/octet-stream'),
    ApiBody({ schema: { type: 'string', format: 'binary' } }),
  );

export const FileBody = createParamDecorator((_data, context): Buffer => {
  const { body, headers } = context.switchToHttp().getRequest<FastifyRequest>();
  if (headers['content-type']?.startsWith('multipart/')) {
    throw invalid('invalid_request', "Send the file's bytes as the body, not as a multipart form");
  }
  return Buffer.isBuffer(body) ? body : Buffer.alloc(0);
});

export function acceptBodies(fastify: FastifyInstance): void {
  fastify.addHook('onRoute', (route) => {
    if (route.config?.bodyLimit) route.bodyLimit = route.config.bodyLimit;
  });

  fastify.removeAllContentTypeParsers();
  fastify.addContentTypeParser<Buffer>('*', { parseAs: 'buffer' }, (request, body, done) => {
    if (request.routeOptions.config.takesFile) return done(null, body);
    // Many clients name a type on every request, with or without a body.
    if (body.length === 0) return done(null, undefined);
    // With no plain text or form bodies, another site cannot post to us without a CORS preflight.
    if (!/^application\/json\s*(;|$)/i.test(request.headers['content-type'] ?? '')) {
      return done(new errorCodes.FST_ERR_CTP_INVALID_MEDIA_TYPE());
    }
    const value = parseJsonBody(body);
    done(value === undefined ? notJson() : null, value);
  });
}

export const notJson = () => invalid('invalid_json', 'The request body is not valid JSON');

/** Gives undefined for broken JSON, and for JSON that would poison a prototype. */
export function parseJsonBody(body: Buffer): unknown {
  try {
    return parseSafely(body.toString());
  } catch {
    return undefined;
  }
}
