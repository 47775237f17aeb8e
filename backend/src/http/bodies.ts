import { RouteConfig } from '@nestjs/platform-fastify';
import type { FastifyInstance } from 'fastify';
import { invalid } from '../../../domain/refusal';

declare module 'fastify' {
  interface FastifyContextConfig {
    bodyLimit?: number;
  }
}

export const BodyLimit = (bytes: number) => RouteConfig({ bodyLimit: bytes });

export function acceptBodies(fastify: FastifyInstance): void {
  fastify.addHook('onRoute', (route) => {
    if (route.config?.bodyLimit) route.bodyLimit = route.config.bodyLimit;
  });

  // With no plain text or form bodies, another site cannot post to us without a CORS preflight.
  fastify.removeAllContentTypeParsers();
  const parseJson = fastify.getDefaultJsonParser('error', 'error');
  fastify.addContentTypeParser<Buffer>('application/json', { parseAs: 'buffer' }, (request, body, done) => {
    // Many clients send the header on every request, with or without a body.
    if (body.length === 0) return done(null, undefined);
    void parseJson(request, body.toString(), (error, value) =>
      done(error && invalid('invalid_json', 'The request body is not valid JSON'), value),
    );
  });
}
