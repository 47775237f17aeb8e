import type { FastifyInstance } from 'fastify';
import { Counter, Histogram, Registry } from 'prom-client';

export const registry = new Registry();

export const cachedPagesSent = new Counter({
  name: 'linkfold_cached_pages_total',
  help: 'Public pages sent from memory. These are not timed.',
  registers: [registry],
});

export function timeRequests(fastify: FastifyInstance): void {
  const durations = new Histogram({
    name: 'linkfold_http_request_duration_seconds',
    help: 'Time to answer a request',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.001, 0.005, 0.025, 0.1, 0.5, 2.5],
    registers: [registry],
  });
  // By route and not by address, so that no username reaches a label.
  fastify.addHook('onResponse', ({ method, routeOptions }, reply, done) => {
    durations.observe(
      { method, route: routeOptions.url ?? 'none', status: reply.statusCode },
      reply.elapsedTime / 1000,
    );
    done();
  });
}
