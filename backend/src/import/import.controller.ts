import type { FileHandle } from 'node:fs/promises';
import { Controller, HttpCode, Post, Query } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { ApiBearerAuth } from '@nestjs/swagger';
import { parseAnswers } from '../../../domain/import/questions';
import { LIMITS } from '../../../domain/limits';
import { Caller } from '../accounts/access';
import { FileOnDisk, TakesFile } from '../http/bodies';
import { RateLimit } from '../http/rate-limit';
import { Settings } from '../installation/settings';
import type { Editor } from '../pages/editor';
import { ImportFile } from './import-file';
import { ImportBody, ImportQuery } from './import.dto';

@Controller('api/import')
@ApiBearerAuth()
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
  @TakesFile(LIMITS.importBytes)
  async import(
    @Caller() editor: Editor,
    @FileOnDisk() file: FileHandle,
    @Query() { apply, profile, answers }: ImportQuery,
  ): Promise<ImportBody> {
    await this.imports.take(editor.pageId);
    return this.commands.execute(
      new ImportFile(editor, file, {
        applies: apply === 'true',
        replacesProfile: profile === 'replace',
        answers: parseAnswers(answers),
      }),
    );
  }
}
