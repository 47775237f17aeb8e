import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { Db } from 'mongodb';
import type { PageView } from '../../../domain/api/page';
import type { PageCommand } from '../../../domain/page/commands';
import { toPageView } from '../../../domain/page/page-view';
import { Refusal } from '../../../domain/refusal';
import { clicksByLink } from '../../../projections/traffic/traffic-queries';
import type { Editor } from '../access/actor';
import { ReadModels } from '../platform/read-models';
import { Settings } from '../platform/settings';
import { ChangePage } from './change-page';

/** What every editing route does: send a command, and answer with the page that results. */
@Injectable()
export class PageEditing {
  constructor(
    private readonly commands: CommandBus,
    private readonly db: Db,
    private readonly settings: Settings,
    private readonly readModels: ReadModels,
  ) {}

  send(editor: Editor, command: PageCommand): Promise<PageView> {
    return this.readModels.rightOfWay.duringEdit(() => this.sendNow(editor, command));
  }

  private async sendNow(editor: Editor, command: PageCommand): Promise<PageView> {
    // Read first, so that a failure here cannot turn a change that was made into an error.
    const clicks = await clicksByLink(this.db, editor.pageId);
    const page = await this.commands.execute(new ChangePage(editor, command));
    return toPageView(editor.pageId, page, this.settings, clicks);
  }
}

export function linkIn<Item extends { id: string }>(links: Item[], id: string): Item {
  const link = links.find((item) => item.id === id);
  if (!link) throw new Refusal('conflict', 'link_deleted', 'A link with that id was already added, and then deleted');
  return link;
}
