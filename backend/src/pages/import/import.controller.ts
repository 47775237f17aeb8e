import type { FileHandle } from 'node:fs/promises';
import { Controller, HttpCode, Post, Query, type StreamableFile } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { ApiOkResponse } from '@nestjs/swagger';
import { parseAnswers } from '../../../../domain/import/questions';
import { LIMITS } from '../../../../domain/limits';
import type { Actor } from '../../access/actor';
import { FileOnDisk, TakesFile } from '../../platform/http/bodies';
import { largeJson } from '../../platform/http/large-json';
import { RateLimit } from '../../platform/http/rate-limit';
import { AlsoOnDraft, Caller, Can } from '../../platform/http/route-access';
import { Settings } from '../../platform/settings';
import { ImportFile } from './import-file';
import { ImportBody, ImportQuery } from './import.dto';

@Controller('api/import')
@AlsoOnDraft()
@Can('edit')
export class ImportController {
  private readonly imports: RateLimit;

  constructor(
    private readonly commands: CommandBus,
    settings: Settings,
  ) {
    this.imports = new RateLimit(settings, { what: 'imports', count: 120, perMinutes: 15 });
  }

  /** Preview or apply a saved Linktree page, a LinkStack or Linkfold export, a spreadsheet, bookmarks, any page of links, or lines of addresses. */
  @Post()
  @HttpCode(200)
  @ApiOkResponse({ type: ImportBody })
  @TakesFile(LIMITS.importBytes)
  async import(
    @Caller() actor: Actor,
    @FileOnDisk() file: FileHandle,
    @Query() { apply, profile, answers }: ImportQuery,
  ): Promise<StreamableFile> {
    await this.imports.take(actor.accountId);
    const preview: ImportBody = await this.commands.execute(
      new ImportFile(actor, file, {
        applies: apply === 'true',
        replacesProfile: profile === 'replace',
        answers: parseAnswers(answers),
      }),
    );
    return largeJson(preview);
  }
}
