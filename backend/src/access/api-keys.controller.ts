import { Body, Controller, Delete, Get, HttpCode, Param, Post } from '@nestjs/common';
import { ApiBearerAuth } from '@nestjs/swagger';
import { Caller, NotForKeys } from './access-guard';
import type { Editor } from './actor';
import { ApiKeys } from './api-keys';
import { CreateKeyRequest, type KeyBody, type NewKeyBody } from './api-keys.dto';

@Controller('api/keys')
@ApiBearerAuth()
@NotForKeys()
export class ApiKeysController {
  constructor(private readonly keys: ApiKeys) {}

  /** List your API keys. */
  @Get()
  list(@Caller() { pageId }: Editor): Promise<KeyBody[]> {
    return this.keys.list(pageId);
  }

  /** Make a key for the MCP server and this API. */
  @Post()
  create(@Caller() editor: Editor, @Body() { name, access }: CreateKeyRequest): Promise<NewKeyBody> {
    return this.keys.create(editor, name, access);
  }

  /** Revoke a key, at once. */
  @Delete(':id')
  @HttpCode(204)
  revoke(@Caller() { pageId }: Editor, @Param('id') id: string): Promise<void> {
    return this.keys.revoke(pageId, id);
  }
}
