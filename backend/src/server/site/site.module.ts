import { Module } from '@nestjs/common';
import { GetSiteTotalsHandler } from './get-site-totals';
import { SiteController } from './site.controller';

@Module({ controllers: [SiteController], providers: [GetSiteTotalsHandler] })
export class SiteModule {}
