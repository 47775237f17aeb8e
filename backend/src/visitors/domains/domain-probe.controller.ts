import { Controller, Get, Header, Req } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { Public } from '@backend/platform/http/route-access';
import { pageNotFound } from '@domain/page/decide';
import { PROBE_PATH } from './domain-probe';

@Controller()
@ApiExcludeController()
@Public()
export class DomainProbeController {
  /** It answers for an unpublished page too, whose owner sets the domain up first. */
  @Get(`live/:pageId${PROBE_PATH}`)
  @Header('cache-control', 'no-store')
  answer(@Req() { raw }: FastifyRequest): string {
    if (!raw.domainPageId) throw pageNotFound();
    return raw.domainPageId;
  }
}
