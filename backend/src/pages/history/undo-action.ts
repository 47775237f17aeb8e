import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { PageView } from '../../../../domain/api/page';
import { Refusal } from '../../../../domain/refusal';
import type { Editor } from '../../access/actor';
import { versionsAround } from '../action-ids';
import { PageEditing } from '../page-editing';
import { PageReader } from '../page-reader';
import { Pictures } from '../pictures/pictures';
import { PastPages } from './past-pages';

export class UndoAction extends Command<PageView> {
  constructor(
    readonly editor: Editor,
    readonly actionId: string,
  ) {
    super();
  }
}

@CommandHandler(UndoAction)
export class UndoActionHandler implements ICommandHandler<UndoAction> {
  constructor(
    private readonly states: PageReader,
    private readonly past: PastPages,
    private readonly editing: PageEditing,
    private readonly pictures: Pictures,
  ) {}

  async execute({ editor, actionId }: UndoAction): Promise<PageView> {
    const { pageId } = editor;
    const versions = versionsAround({ pageId, actionId }, await this.states.document(pageId));
    if (!versions) {
      throw new Refusal(
        'missing',
        'action_not_found',
        'There is nothing to undo: that changed nothing, or is too long ago',
      );
    }
    const before = await this.past.at(pageId, versions.before);
    const after = await this.past.at(pageId, versions.after, before);
    return this.editing.send(editor, { type: 'Undo', before: await this.pictures.withoutFreed(pageId, before), after });
  }
}
