import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module';
import { McpController } from './mcp/mcp.controller';
import { AppsController } from './oauth/apps.controller';
import { ConnectedApps } from './oauth/connected-apps';
import { OAuthRecords } from './oauth/oauth-records';
import { OAuthServer } from './oauth/oauth-server';
import { OAuthController } from './oauth/oauth.controller';

@Module({
  imports: [AccessModule],
  controllers: [AppsController, McpController, OAuthController],
  providers: [ConnectedApps, OAuthRecords, OAuthServer],
})
export class IntegrationsModule {}
