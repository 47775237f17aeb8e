import { Body, Controller, HttpCode, Post, Req } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { BodyLimit } from '@backend/platform/http/bodies';
import { Public } from '@backend/platform/http/route-access';
import { LIMITS } from '@domain/limits';
import { TrackingIntake } from './tracking-intake';
import { TrackRequest } from './tracking.dto';

@Controller('api/track')
export class TrackingController {
  constructor(private readonly intake: TrackingIntake) {}

  /** Report a view, click or leave on a published page. It is durable once this answers. Members' own are not counted. */
  @Post()
  @Public()
  @HttpCode(204)
  @BodyLimit(LIMITS.trackingBodyBytes)
  track(@Body() report: TrackRequest, @Req() request: FastifyRequest): Promise<void> {
    return this.intake.receive(report, request.raw);
  }
}
