import { type DynamicModule, Module, type OnApplicationBootstrap } from '@nestjs/common';
import { AgencyModule } from '../agency/agency.module';
import { AnalyticsModule } from '../analytics/analytics.module';
import { AudienceModule } from '../audience/audience.module';
import { IntegrationsModule } from '../integrations/integrations.module';
import { OperatorModule } from '../operator/operator.module';
import { PagesModule } from '../pages/pages.module';
import { TrafficWriter } from '../platform/event-log/traffic-writer';
import type { Installation } from '../platform/installation';
import { Jobs } from '../platform/jobs/jobs';
import { Reactors } from '../platform/jobs/reactors';
import { PlatformModule } from '../platform/platform.module';
import { SignUpModule } from '../sign-up/sign-up.module';
import { VisitorsModule } from '../visitors/visitors.module';
import { PublicDirectoryController } from './site/directory.controller';
import { SiteCounter } from './site/site-counter';
import { SiteController } from './site/site.controller';
import { WebAppController } from './web-app.controller';

@Module({
  imports: [
    PagesModule,
    AnalyticsModule,
    VisitorsModule,
    AudienceModule,
    AgencyModule,
    SignUpModule,
    IntegrationsModule,
    OperatorModule,
  ],
  controllers: [PublicDirectoryController, SiteController, WebAppController],
  providers: [SiteCounter],
})
export class AppModule implements OnApplicationBootstrap {
  constructor(
    private readonly jobs: Jobs,
    private readonly reactors: Reactors,
    private readonly traffic: TrafficWriter,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    await this.traffic.start();
    await Promise.all([this.jobs.start(), this.reactors.start()]);
  }

  static of(installation: Installation): DynamicModule {
    return { module: AppModule, imports: [PlatformModule.with(installation)] };
  }
}
