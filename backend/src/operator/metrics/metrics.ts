import { Injectable } from '@nestjs/common';
import type { FastifyInstance } from 'fastify';
import { Gauge, Histogram, Registry } from 'prom-client';

/** Figures for Prometheus. */
@Injectable()
export class Metrics {
  /** Those of this process. */
  readonly registry = new Registry();
  /** Those that are read from the database, and so are the same in every process. */
  readonly ofSite = new Registry();

  private readonly durations = new Histogram({
    name: 'linkfold_http_request_duration_seconds',
    help: 'Time to answer a request',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.001, 0.005, 0.025, 0.1, 0.5, 2.5],
    registers: [this.registry],
  });

  readonly lag = this.gauge(
    'linkfold_projection_lag_seconds',
    'Age of the oldest event that a projector has yet to handle',
    'projection',
  );
  readonly running = this.gauge('linkfold_projection_running', '1 while a projector runs, else 0', 'projection');
  readonly storesUp = this.gauge('linkfold_stores_up', '1 while the database and the event log answer, else 0');
  readonly waiting = this.gauge('linkfold_jobs_waiting', 'Jobs in the queue', 'name');
  readonly failed = this.gauge('linkfold_jobs_failed', 'Jobs that were given up in the last week', 'name');
  readonly oldest = this.gauge(
    'linkfold_jobs_oldest_seconds',
    'Age of the oldest job that is due or being retried',
    'name',
  );

  private gauge(name: string, help: string, ...labelNames: string[]): Gauge {
    return new Gauge({ name, help, labelNames, registers: [this.ofSite] });
  }

  countSockets(count: () => number): void {
    const collect = () => sockets.set(count());
    const sockets: Gauge = new Gauge({
      name: 'linkfold_sockets',
      help: 'Open sockets',
      collect,
      registers: [this.registry],
    });
  }

  /** By route and not by address, so that no username reaches a label. */
  noteRequest(method: string | undefined, route: string, status: number, ms: number): void {
    this.durations.observe({ method, route, status }, ms / 1000);
  }

  timeRequests(fastify: FastifyInstance): void {
    fastify.addHook('onResponse', ({ method, routeOptions }, reply, done) => {
      this.noteRequest(method, routeOptions.url ?? 'none', reply.statusCode, reply.elapsedTime);
      done();
    });
  }
}
