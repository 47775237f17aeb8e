import type { FileHandle } from 'node:fs/promises';
import { Controller, HttpCode, Post, Query, type StreamableFile } from '@nestjs/common';
import type { Actor } from '@backend/access/actor';
import { AnswersWith, FileOnDisk, TakesFile } from '@backend/platform/http/bodies';
import { largeJson } from '@backend/platform/http/large-json';
import { RateLimit } from '@backend/platform/http/rate-limit';
import { AlsoOnDraft, Caller, Can } from '@backend/platform/http/route-access';
import { Settings } from '@backend/platform/settings';
import { parseAnswers } from '@domain/import/questions';
import { LIMITS } from '@domain/limits';
import { msg } from '@domain/messages/import.generated';
import { Importer } from './import-file';
import { ImportQuery } from './import.dto';

@Controller('api/import')
@AlsoOnDraft()
@Can('edit')
export class ImportController {
  private readonly imports: RateLimit;

  constructor(
    private readonly importer: Importer,
    settings: Settings,
  ) {
    this.imports = new RateLimit(settings, { what: msg.limitedImports(), count: 120, perMinutes: 15 });
  }

  /** Preview or apply a saved Linktree page, a LinkStack or Linkfold export, a spreadsheet, bookmarks, any page of links, or lines of addresses. */
  @Post()
  @HttpCode(200)
  @TakesFile(LIMITS.importBytes)
  @AnswersWith(200, 'ImportPreview')
  async import(
    @Caller() actor: Actor,
    @FileOnDisk() file: FileHandle,
    @Query() { apply, profile, beforeId, answers }: ImportQuery,
  ): Promise<StreamableFile> {
    await this.imports.take(actor.accountId);
    const preview = await this.importer.import(actor, file, {
      applies: apply === 'true',
      replacesProfile: profile === 'replace',
      beforeId,
      answers: parseAnswers(answers),
    });
    return largeJson(preview);
  }
}
