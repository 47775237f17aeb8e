import fastifyStatic from '@fastify/static';
import { Module, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyAdapter } from '@nestjs/platform-fastify';
import { ReadModelsModule } from '../pages/read-models.module';
import { ASSETS_DIR } from '../platform/package-files';
import { PublicPageModule } from '../visitors/public-page/public-page.module';
import { WebAppController } from './web-app.controller';

@Module({ imports: [PublicPageModule, ReadModelsModule], controllers: [WebAppController] })
export class WebAppModule implements OnModuleInit {
  constructor(private readonly host: HttpAdapterHost<FastifyAdapter>) {}

  onModuleInit(): void {
    // Every file's name changes with its content.
    const options = { root: ASSETS_DIR, prefix: '/assets/', preCompressed: true, immutable: true, maxAge: '1y' };
    void this.host.httpAdapter
      .getInstance()
      .register(fastifyStatic, { ...options, index: false, decorateReply: false });
  }
}
