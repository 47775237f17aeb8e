import { type DynamicModule, Module } from '@nestjs/common';
import { AnalyticsModule } from '../analytics/analytics.module';
import { IntegrationsModule } from '../integrations/integrations.module';
import { OperatorModule } from '../operator/operator.module';
import { PagesModule } from '../pages/pages.module';
import type { Installation } from '../platform/installation';
import { PlatformModule } from '../platform/platform.module';
import { SignUpModule } from '../sign-up/sign-up.module';
import { VisitorsModule } from '../visitors/visitors.module';
import { Housekeeping } from './housekeeping';
import { GetSiteTotalsHandler } from './site/get-site-totals';
import { SiteController } from './site/site.controller';
import { WebAppController } from './web-app.controller';

@Module({
  imports: [PagesModule, AnalyticsModule, VisitorsModule, SignUpModule, IntegrationsModule, OperatorModule],
  controllers: [SiteController, WebAppController],
  providers: [GetSiteTotalsHandler, Housekeeping],
})
export class AppModule {
  static of(installation: Installation): DynamicModule {
    return { module: AppModule, imports: [PlatformModule.with(installation)] };
  }
}
