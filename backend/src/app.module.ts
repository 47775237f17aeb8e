import { Module, type DynamicModule } from '@nestjs/common';
import { CqrsModule } from '@nestjs/cqrs';
import { AccountsModule } from './accounts/accounts.module';
import { AnalyticsModule } from './analytics/analytics.module';
import { AutoSortModule } from './auto-sort/auto-sort.module';
import { ErasureModule } from './erasure/erasure.module';
import { EventsModule } from './events/events.module';
import { HealthModule } from './health/health.module';
import { HistoryModule } from './history/history.module';
import { ImportModule } from './import/import.module';
import type { Installation } from './installation/installation';
import { InstallationModule } from './installation/installation.module';
import { LinkLookupModule } from './link-lookup/link-lookup.module';
import { LiveModule } from './live/live.module';
import { McpModule } from './mcp/mcp.module';
import { MetricsModule } from './metrics/metrics.module';
import { PagesModule } from './pages/pages.module';
import { UploadsModule } from './pictures/uploads.module';
import { PublicPageModule } from './public-page/public-page.module';
import { SiteModule } from './site/site.module';
import { TrackingModule } from './tracking/tracking.module';
import { WebAppModule } from './web-app/web-app.module';

@Module({
  imports: [
    CqrsModule.forRoot(),
    AccountsModule,
    PagesModule,
    UploadsModule,
    HistoryModule,
    AutoSortModule,
    LinkLookupModule,
    ImportModule,
    McpModule,
    PublicPageModule,
    TrackingModule,
    AnalyticsModule,
    EventsModule,
    ErasureModule,
    LiveModule,
    MetricsModule,
    HealthModule,
    SiteModule,
    WebAppModule,
  ],
})
export class AppModule {
  static of(installation: Installation): DynamicModule {
    return { module: AppModule, imports: [InstallationModule.with(installation)] };
  }
}
