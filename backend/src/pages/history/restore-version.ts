import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { PageView } from '../../../../domain/api/page';
import type { Editor } from '../../access/actor';
import { PageEditing } from '../page-editing';
import { Pictures } from '../pictures/pictures';
import { PastPages } from './past-pages';

export class RestoreVersion extends Command<PageView> {
  constructor(
    readonly editor: Editor,
    readonly version: number,
  ) {
    super();
  }
}

@CommandHandler(RestoreVersion)
export class RestoreVersionHandler implements ICommandHandler<RestoreVersion> {
  constructor(
    private readonly past: PastPages,
    private readonly editing: PageEditing,
    private readonly pictures: Pictures,
  ) {}

  async execute({ editor, version }: RestoreVersion): Promise<PageView> {
    const past = await this.pictures.withoutFreed(editor.pageId, await this.past.at(editor.pageId, version));
    return this.editing.send(editor, { type: 'RestoreVersion', past });
  }
}
