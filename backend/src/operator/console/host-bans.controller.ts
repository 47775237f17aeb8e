import type { FileHandle } from 'node:fs/promises';
import { Controller, Delete, Get, HttpCode, Param, Post, Query } from '@nestjs/common';
import { FileOnDisk, TakesFile } from '@backend/platform/http/bodies';
import { OperatorsOnly } from '@backend/platform/http/route-access';
import type { BanResult, Listing } from '@domain/api/admin';
import { LIMITS } from '@domain/limits';
import { tidy } from '@domain/text';
import { ActingOperator } from './acting-operator';
import { SearchRequest } from './admin.dto';
import type { Operator } from './audit';
import { HostBans } from './host-bans';

@Controller('api/admin/hosts')
@OperatorsOnly()
export class HostBansController {
  constructor(private readonly bans: HostBans) {}

  /** List the banned hosts, newest first. */
  @Get()
  list(@Query() { search = '', offset }: SearchRequest): Promise<Listing<string>> {
    return this.bans.list(tidy(search), Number(offset ?? 0));
  }

  /** Ban the hosts in a text of up to 15 MB, and every name below them. It may be a plain list, a hosts file or a CSV. */
  @Post()
  @HttpCode(200)
  @TakesFile(LIMITS.hostListBytes)
  async ban(@ActingOperator() by: Operator, @FileOnDisk() file: FileHandle): Promise<BanResult> {
    return this.bans.ban(by, await file.readFile());
  }

  /** Lift a ban. */
  @Delete(':host')
  @HttpCode(204)
  lift(@ActingOperator() by: Operator, @Param('host') host: string): Promise<void> {
    return this.bans.lift(by, host);
  }
}
