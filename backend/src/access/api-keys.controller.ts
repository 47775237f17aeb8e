import { Body, Controller, Delete, Get, HttpCode, Param, Post } from '@nestjs/common';
import type { KeyView, NewKey } from '@domain/api/keys';
import { Caller, Can } from '../platform/http/route-access';
import type { Actor } from './actor';
import { ApiKeys } from './api-keys';
import { CreateKeyRequest } from './api-keys.dto';

@Controller('api/keys')
@Can('takePart')
export class ApiKeysController {
  constructor(private readonly keys: ApiKeys) {}

  /** List your API keys for the page. */
  @Get()
  list(@Caller() actor: Actor): Promise<KeyView[]> {
    return this.keys.list(actor);
  }

  /** Make a key for the MCP server and this API. It reaches one page, and never does more than your role allows. */
  @Post()
  create(@Caller() actor: Actor, @Body() { name, access }: CreateKeyRequest): Promise<NewKey> {
    return this.keys.create(actor, name, access);
  }

  /** Revoke a key, at once. */
  @Delete(':id')
  @HttpCode(204)
  revoke(@Caller() actor: Actor, @Param('id') id: string): Promise<void> {
    return this.keys.revoke(actor, id);
  }
}
