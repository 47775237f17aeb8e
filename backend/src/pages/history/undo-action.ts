import { Command, CommandBus, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { PageView } from '../../../../domain/api/page';
import { Refusal } from '../../../../domain/refusal';
import type { Actor } from '../../access/actor';
import { versionsAround } from '../action-versions';
import { ChangePage } from '../change-page';
import { PageReader } from '../page-reader';
import { Pictures } from '../pictures/pictures';

export class UndoAction extends Command<PageView> {
  constructor(
    readonly actor: Actor,
    readonly actionId: string,
  ) {
    super();
  }
}

@CommandHandler(UndoAction)
export class UndoActionHandler implements ICommandHandler<UndoAction> {
  constructor(
    private readonly reader: PageReader,
    private readonly commands: CommandBus,
    private readonly pictures: Pictures,
  ) {}

  async execute({ actor, actionId }: UndoAction): Promise<PageView> {
    const { pageId } = actor;
    const versions = versionsAround({ ...actor, actionId }, await this.reader.document(pageId));
    if (!versions) {
      throw new Refusal(
        'missing',
        'action_not_found',
        'There is nothing to undo: that changed nothing, or is too long ago',
      );
    }
    const before = await this.reader.at(pageId, versions.before);
    const after = await this.reader.at(pageId, versions.after, before);
    return this.commands.execute(
      new ChangePage(actor, { type: 'Undo', before: await this.pictures.withoutFreed(pageId, before), after }),
    );
  }
}
