import type { FastifyInstance } from 'fastify';
import { Histogram, Registry } from 'prom-client';

export const registry = new Registry();

const durations = new Histogram({
  name: 'linkfold_http_request_duration_seconds',
  help: 'Time to answer a request',
  labelNames: ['method', 'route', 'status'],
  buckets: [0.001, 0.005, 0.025, 0.1, 0.5, 2.5],
  registers: [registry],
});

/** By route and not by address, so that no username reaches a label. */
export function noteRequest(method: string | undefined, route: string, status: number, ms: number): void {
  durations.observe({ method, route, status }, ms / 1000);
}

export function timeRequests(fastify: FastifyInstance): void {
  fastify.addHook('onResponse', ({ method, routeOptions }, reply, done) => {
    noteRequest(method, routeOptions.url ?? 'none', reply.statusCode, reply.elapsedTime);
    done();
  });
}
