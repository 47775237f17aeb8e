import type { IncomingMessage } from 'node:http';
import fastifyCookie from '@fastify/cookie';
import fastifyStatic from '@fastify/static';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { LIMITS } from '@domain/limits';
import { msg as requestMsg } from '@domain/messages/request.generated';
import { invalid } from '@domain/refusal';
import { Metrics } from '../operator/metrics/metrics';
import { watchForOutage } from '../platform/database';
import { DiskSpace } from '../platform/disk-space';
import { acceptBodies } from '../platform/http/bodies';
import { clientAddress } from '../platform/http/client-address';
import { describeError, ErrorFilter } from '../platform/http/errors';
import { languageOf, loadTranslations } from '../platform/http/language';
import { RequestValidation } from '../platform/http/validation';
import type { Installation } from '../platform/installation';
import { ASSETS_DIR } from '../platform/package-files';
import { serveApiDocs } from './api-docs';
import { AppModule } from './app.module';
import { withoutBasePath } from './base-path';
import { answerHotRoutesFirst } from './hot-routes';
import { requestHook } from './request-hook';

const FINISH_WITHIN_MS = 5000;
/** Every file's name changes with its content. */
const ASSETS = {
  root: ASSETS_DIR,
  prefix: '/assets/',
  preCompressed: true,
  immutable: true,
  maxAge: '1y',
  index: false,
} as const;

export async function createServer(installation: Installation): Promise<NestFastifyApplication> {
  const { settings, logger } = installation;
  await loadTranslations();
  const rewriteUrl = (request: IncomingMessage) => withoutBasePath(request.url ?? '/', settings.basePath);
  const adapter = new FastifyAdapter({
    bodyLimit: LIMITS.jsonBodyBytes,
    requestTimeout: 120_000,
    trustProxy: settings.trustedProxies > 0 && ((_address, hop) => hop < settings.trustedProxies),
    // A signed link's token is longer than the 100 characters that are allowed by default.
    routerOptions: { ignoreTrailingSlash: true, maxParamLength: 200 },
    rewriteUrl,
    frameworkErrors: refuseBadUrl,
    return503OnClosing: false,
    skipMiddie: true,
  });

  const fastify = adapter.getInstance();
  acceptBodies(fastify);
  // Fastify's own `ip` would keep a forwarded port.
  fastify.addHook('onRequest', (request, _reply, done) => {
    Object.defineProperty(request, 'ip', { value: clientAddress(request.raw, settings.trustedProxies) });
    done();
  });
  const isDatabaseDown = watchForOutage(installation.db);
  fastify.addHook('onRequest', requestHook(installation, isDatabaseDown));
  await fastify.register(fastifyCookie);
  await fastify.register(fastifyStatic, ASSETS);

  const app = await NestFactory.create<NestFastifyApplication>(AppModule.of(installation), adapter, {
    logger: logger.forNest(),
    bodyParser: false,
    abortOnError: false,
  });
  app.useGlobalPipes(new RequestValidation()).useGlobalFilters(new ErrorFilter(logger, app.get(DiskSpace)));
  if (settings.metricsToken) app.get(Metrics).timeRequests(fastify);
  serveApiDocs(app, settings);
  answerHotRoutesFirst(app, settings, isDatabaseDown);
  // Socket.IO takes upgrades straight from the server, past Fastify's rewriting.
  fastify.server.prependListener('upgrade', (request: IncomingMessage) => (request.url = rewriteUrl(request)));
  return app;
}

/** Lets requests under way finish. Left alone, their keep-alive connections would hold the server open. */
export async function closeServer(app: NestFastifyApplication): Promise<void> {
  const server = app.getHttpServer();
  // Not jobs: these timers close this process's own connections while it stops.
  const sweep = setInterval(() => server.closeIdleConnections(), 50);
  const deadline = setTimeout(() => server.closeAllConnections(), FINISH_WITHIN_MS);
  try {
    await app.close();
  } finally {
    clearInterval(sweep);
    clearTimeout(deadline);
  }
}

function refuseBadUrl(_error: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  void reply.status(400).send(describeError(invalid('invalid_url', requestMsg.invalidUrl()), languageOf(request)));
}
