import { Command, CommandBus, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Actor } from '@backend/access/actor';
import type { PageView } from '@domain/api/page';
import { ChangePage } from '../change-page';
import { PageReader } from '../page-reader';
import { Pictures } from '../pictures/pictures';

export class RestoreVersion extends Command<PageView> {
  constructor(
    readonly actor: Actor,
    readonly version: number,
  ) {
    super();
  }
}

@CommandHandler(RestoreVersion)
export class RestoreVersionHandler implements ICommandHandler<RestoreVersion> {
  constructor(
    private readonly reader: PageReader,
    private readonly commands: CommandBus,
    private readonly pictures: Pictures,
  ) {}

  async execute({ actor, version }: RestoreVersion): Promise<PageView> {
    const past = await this.pictures.withoutFreed(actor.pageId, await this.reader.at(actor.pageId, version));
    return this.commands.execute(new ChangePage(actor, { type: 'RestoreVersion', past }));
  }
}
