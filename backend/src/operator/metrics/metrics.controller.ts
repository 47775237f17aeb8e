import { Controller, Get, Headers, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { collectDefaultMetrics, Gauge } from 'prom-client';
import { Refusal } from '../../../../domain/refusal';
import { bearerToken } from '../../identity/sessions/access-tokens';
import { Public } from '../../platform/http/route-access';
import { ReadModels } from '../../platform/read-models';
import { keyedHash } from '../../platform/secrets';
import { Settings } from '../../platform/settings';
import { LiveGateway } from '../../visitors/live/live.gateway';
import { registry } from './registry';

@Controller('metrics')
@ApiExcludeController()
export class MetricsController {
  private readonly lag = gauge(
    'linkfold_projection_lag_seconds',
    'Age of the oldest event that a projector has yet to handle',
    'projection',
  );
  private readonly running = gauge('linkfold_projection_running', '1 while a projector runs, else 0', 'projection');
  private readonly storesUp = gauge('linkfold_stores_up', '1 while the database and the event log answer, else 0');
  private readonly sockets = gauge('linkfold_sockets', 'Open sockets on this process');

  constructor(
    private readonly settings: Settings,
    private readonly readModels: ReadModels,
    private readonly gateway: LiveGateway,
  ) {
    if (settings.metricsToken) collectDefaultMetrics({ register: registry });
  }

  @Get()
  @Public()
  async metrics(
    @Headers('authorization') authorization: string | undefined,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const { metricsToken } = this.settings;
    if (!metricsToken) throw new Refusal('missing', 'not_found', 'There is no such route');
    // Hashed, so that the time of the comparison tells nothing of the token.
    if (keyedHash(metricsToken, bearerToken(authorization) ?? '') !== keyedHash(metricsToken, metricsToken)) {
      throw new Refusal('unauthenticated', 'unauthenticated', 'Send METRICS_TOKEN as a bearer token');
    }

    const statuses = await this.readModels.statuses().catch(() => []);
    this.storesUp.set(Number(statuses.length > 0));
    for (const { name, lagMs, state } of statuses) {
      this.lag.set({ projection: name }, lagMs / 1000);
      this.running.set({ projection: name }, Number(state === 'running'));
    }
    this.sockets.set(this.gateway.socketCount);
    void reply
      .type(registry.contentType)
      .header('cache-control', 'no-store')
      .send(await registry.metrics());
  }
}

function gauge(name: string, help: string, ...labelNames: string[]): Gauge {
  return new Gauge({ name, help, labelNames, registers: [registry] });
}
