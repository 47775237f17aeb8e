import { Module } from '@nestjs/common';
import { AudienceModule } from '../audience/audience.module';
import { PagesModule } from '../pages/pages.module';
import { VisitorsModule } from '../visitors/visitors.module';
import { AlertWatch } from './alerts/alert-watch';
import { Alerts } from './alerts/alerts';
import { AlertsController } from './alerts/alerts.controller';
import { McpController } from './mcp/mcp.controller';
import { AppsController } from './oauth/apps.controller';
import { ConnectedApps } from './oauth/connected-apps';
import { OAuthRecords } from './oauth/oauth-records';
import { OAuthServer } from './oauth/oauth-server';
import { OAuthController } from './oauth/oauth.controller';
import { ReportMailController } from './report-mail/report-mail.controller';
import { ReportMails } from './report-mail/report-mails';
import { Deliveries } from './webhooks/deliveries';
import { WebhookSender } from './webhooks/sender';
import { WebhookEvents } from './webhooks/webhook-events';
import { WebhookHealth } from './webhooks/webhook-health';
import { Webhooks } from './webhooks/webhooks';
import { WebhooksController } from './webhooks/webhooks.controller';

@Module({
  imports: [AudienceModule, PagesModule, VisitorsModule],
  controllers: [
    AlertsController,
    AppsController,
    McpController,
    OAuthController,
    ReportMailController,
    WebhooksController,
  ],
  providers: [
    Alerts,
    AlertWatch,
    ConnectedApps,
    Deliveries,
    OAuthRecords,
    OAuthServer,
    ReportMails,
    WebhookEvents,
    WebhookHealth,
    Webhooks,
    WebhookSender,
  ],
})
export class IntegrationsModule {}
