import { Module, type DynamicModule } from '@nestjs/common';
import { CqrsModule } from '@nestjs/cqrs';
import { AnalyticsModule } from '../analytics/analytics.module';
import { AutoSortModule } from '../analytics/auto-sort/auto-sort.module';
import { EventsModule } from '../analytics/events/events.module';
import { AccountsModule } from '../identity/identity.module';
import { McpModule } from '../integrations/mcp/mcp.module';
import { ErasureModule } from '../operator/erasure/erasure.module';
import { HealthModule } from '../operator/health/health.module';
import { MetricsModule } from '../operator/metrics/metrics.module';
import { HistoryModule } from '../pages/history/history.module';
import { ImportModule } from '../pages/import/import.module';
import { LinkLookupModule } from '../pages/link-lookup/link-lookup.module';
import { PagesModule } from '../pages/pages.module';
import { UploadsModule } from '../pages/pictures/uploads.module';
import type { Installation } from '../platform/installation';
import { InstallationModule } from '../platform/installation.module';
import { LiveModule } from '../visitors/live/live.module';
import { PublicPageModule } from '../visitors/public-page/public-page.module';
import { TrackingModule } from '../visitors/tracking/tracking.module';
import { SiteModule } from './site/site.module';
import { WebAppModule } from './web-app.module';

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
