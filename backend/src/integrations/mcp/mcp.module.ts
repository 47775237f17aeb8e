import { Module } from '@nestjs/common';
import { AccountsModule } from '../../identity/identity.module';
import { PagesModule } from '../../pages/pages.module';
import { McpController } from './mcp.controller';

@Module({ imports: [AccountsModule, PagesModule], controllers: [McpController] })
export class McpModule {}
