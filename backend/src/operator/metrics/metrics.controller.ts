import { Controller, Get, Headers, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Db } from 'mongodb';
import { collectDefaultMetrics } from 'prom-client';
import { bearerToken } from '@backend/identity/sessions/access-tokens';
import { Public } from '@backend/platform/http/route-access';
import { countJobs } from '@backend/platform/jobs/count-jobs';
import { Jobs } from '@backend/platform/jobs/jobs';
import { Reactors } from '@backend/platform/jobs/reactors';
import { ReadModels } from '@backend/platform/read-models';
import { keyedHash } from '@backend/platform/secrets';
import { Settings } from '@backend/platform/settings';
import { LiveGateway } from '@backend/visitors/live/live.gateway';
import { msg as requestMsg } from '@domain/messages/request.generated';
import { msg } from '@domain/messages/site.generated';
import { Refusal } from '@domain/refusal';
import { Metrics } from './metrics';
import { readerOf } from './of-all-workers';

@Controller('metrics')
@ApiExcludeController()
export class MetricsController {
  private readonly readProcesses: () => Promise<string>;

  constructor(
    private readonly db: Db,
    private readonly settings: Settings,
    private readonly jobs: Jobs,
    private readonly metrics: Metrics,
    private readonly reactors: Reactors,
    private readonly readModels: ReadModels,
    gateway: LiveGateway,
  ) {
    if (settings.metricsToken) collectDefaultMetrics({ register: metrics.registry });
    metrics.countSockets(() => gateway.socketCount);
    this.readProcesses = readerOf(metrics.registry);
  }

  @Get()
  @Public()
  async scrape(@Headers('authorization') authorization: string | undefined, @Res() reply: FastifyReply): Promise<void> {
    const { metricsToken } = this.settings;
    if (!metricsToken) throw new Refusal('missing', 'not_found', requestMsg.noSuchRoute());
    // Hashed, so that the time of the comparison tells nothing of the token.
    if (keyedHash(metricsToken, bearerToken(authorization) ?? '') !== keyedHash(metricsToken, metricsToken)) {
      throw new Refusal('unauthenticated', 'unauthenticated', msg.metricsTokenRequired());
    }

    const { lag, running, storesUp, waiting, failed, oldest, ofSite } = this.metrics;
    const statuses = await Promise.all([this.readModels.statuses(), this.reactors.status()]).then(
      (each) => each.flat(),
      () => [],
    );
    storesUp.set(Number(statuses.length > 0));
    for (const { name, lagMs, state } of statuses) {
      lag.set({ projection: name }, lagMs / 1000);
      running.set({ projection: name }, Number(state === 'running'));
    }
    const counts = statuses.length > 0 ? await countJobs(this.db, this.jobs.names) : [];
    // A name whose jobs are all done reads 0.
    for (const name of new Set([...this.jobs.names, ...counts.map((count) => count.name)])) {
      const count = counts.find((each) => each.name === name);
      waiting.set({ name }, count?.waiting ?? 0);
      failed.set({ name }, count?.failed ?? 0);
      oldest.set({ name }, (count?.oldestMs ?? 0) / 1000);
    }
    void reply
      .type(ofSite.contentType)
      .header('cache-control', 'no-store')
      .send(`${await this.readProcesses()}\n${await ofSite.metrics()}`);
  }
}
