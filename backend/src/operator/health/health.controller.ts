import { Controller, Get, Header } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { DiskSpace } from '@backend/platform/disk-space';
import { AnswersWith } from '@backend/platform/http/bodies';
import { Public, Reply } from '@backend/platform/http/route-access';
import { ReadModels } from '@backend/platform/read-models';
import type { Health } from '@domain/api/health';

@Controller('health')
export class HealthController {
  constructor(
    private readonly readModels: ReadModels,
    private readonly disk: DiskSpace,
  ) {}

  /** 200 when the stores answer and every read model serves, else 503. */
  @Get()
  @Public()
  @Header('cache-control', 'no-store')
  @AnswersWith(200, 'Health')
  @AnswersWith(503, 'Health')
  async health(@Reply() reply: FastifyReply): Promise<Health> {
    const [projections, isDiskFull] = await Promise.all([
      this.readModels.statuses().catch(() => []),
      this.disk.isFull(),
    ]);
    const isReady =
      projections.length > 0 && projections.every(({ state }) => state === 'running' || state === 'rebuilding');
    if (!isReady) void reply.status(503);
    return { status: isReady ? 'ok' : 'unavailable', projections, ...(isDiskFull && { error: 'The disk is full' }) };
  }
}
