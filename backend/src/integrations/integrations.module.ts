import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module';
import { McpController } from './mcp/mcp.controller';

@Module({
  imports: [AccessModule],
  controllers: [McpController],
})
export class IntegrationsModule {}
