import { Module } from '@nestjs/common';
import { AudienceModule } from '../audience/audience.module';
import { PagesModule } from '../pages/pages.module';
import { SignUpModule } from '../sign-up/sign-up.module';
import { VisitorsModule } from '../visitors/visitors.module';
import { ReportsController } from './abuse/reports.controller';
import { BackupsController } from './backup/backups.controller';
import { ScheduledBackups } from './backup/scheduled-backups';
import { CommunityController } from './community/community.controller';
import { PeopleInvitations } from './community/people-invitations';
import { AccountModeration } from './console/account-moderation';
import { Directory } from './console/directory';
import { DirectoryController } from './console/directory.controller';
import { HostBans } from './console/host-bans';
import { HostBansController } from './console/host-bans.controller';
import { JobsController } from './console/jobs.controller';
import { LinkSearch } from './console/link-search';
import { MailConsoleController } from './console/mail.controller';
import { PageModeration } from './console/page-moderation';
import { Replays } from './console/replays';
import { ReportQueueController } from './console/report-queue.controller';
import { SiteStateController } from './console/site-state.controller';
import { AccountController } from './erasure/account.controller';
import { Deletion } from './erasure/deletion';
import { Erasure } from './erasure/erasure';
import { MyData } from './erasure/my-data';
import { Retention } from './erasure/retention';
import { StatisticsController } from './erasure/statistics.controller';
import { HealthController } from './health/health.controller';
import { Metrics } from './metrics/metrics';
import { MetricsController } from './metrics/metrics.controller';
import { OperatorMail } from './operator-mail';

@Module({
  imports: [AudienceModule, PagesModule, SignUpModule, VisitorsModule],
  controllers: [
    AccountController,
    BackupsController,
    CommunityController,
    DirectoryController,
    HealthController,
    HostBansController,
    JobsController,
    MailConsoleController,
    MetricsController,
    ReportQueueController,
    ReportsController,
    SiteStateController,
    StatisticsController,
  ],
  providers: [
    Metrics,
    AccountModeration,
    Deletion,
    Directory,
    Erasure,
    HostBans,
    LinkSearch,
    MyData,
    OperatorMail,
    PageModeration,
    PeopleInvitations,
    Replays,
    Retention,
    ScheduledBackups,
  ],
})
export class OperatorModule {}
