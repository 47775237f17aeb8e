import { Command, CommandBus, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Actor } from '@backend/access/actor';
import type { UndoneView } from '@domain/api/page';
import { noticeOfTakingBack, takenBack } from '@domain/history/describe-switch';
import { word } from '@domain/messages/message';
import { msg } from '@domain/messages/page.generated';
import { withoutChange } from '@domain/page/decide-undo';
import { asDraft } from '@domain/page/page';
import type { Page } from '@domain/page/state';
import { Refusal } from '@domain/refusal';
import { versionsAround } from '../action-versions';
import { ChangePage } from '../change-page';
import { PageReader } from '../page-reader';
import { Pictures } from '../pictures/pictures';

export class UndoAction extends Command<UndoneView> {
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

  async execute({ actor, actionId }: UndoAction): Promise<UndoneView> {
    const { pageId } = actor;
    const document = await this.reader.document(pageId);
    const versions = versionsAround({ ...actor, actionId }, document);
    if (!versions) {
      throw new Refusal('missing', 'action_not_found', msg.nothingToUndo());
    }
    const earlier = await this.reader.at(pageId, versions.before);
    const before = await this.pictures.withoutFreed(pageId, earlier);
    const after = await this.pictures.withoutFreed(pageId, await this.reader.at(pageId, versions.after, earlier));
    const page = await this.commands.execute(new ChangePage(actor, { type: 'Undo', before, after }));

    // A repeat of the request says the same as the first, so it goes by the state that the first one met.
    const first = versionsAround(actor, document);
    const met = first ? await this.reader.at(pageId, first.before, earlier) : document.page;
    const edited = (state: Page) => (actor.onDraft ? asDraft(state) : state);
    const notice = noticeOfTakingBack(takenBack(withoutChange(edited(met), edited(before), edited(after)).conflicts));
    return notice ? { ...page, notice: word(notice, actor.language) } : page;
  }
}
