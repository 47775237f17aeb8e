import { randomUUID } from 'node:crypto';
import { open } from 'node:fs/promises';
import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { Db } from 'mongodb';
import { versionsAround } from '@backend/pages/action-versions';
import { bannedHostsIn, bansAmong } from '@backend/pages/banned-hosts';
import { ChangePage } from '@backend/pages/change-page';
import { readLinkStack } from '@backend/pages/import/linkstack';
import { PageReader } from '@backend/pages/page-reader';
import { Pictures } from '@backend/pages/pictures/pictures';
import { runDecoder } from '@backend/pages/pictures/run-decoder';
import type { Note } from '@domain/import/notes';
import { planImport } from '@domain/import/plan-import';
import { msg } from '@domain/messages/community.generated';
import type { Message } from '@domain/messages/message';
import { msg as pageMsg } from '@domain/messages/page.generated';
import { obstacleToPublishing } from '@domain/page/completion';
import { withItems } from '@domain/page/content';
import { evolve, noPage } from '@domain/page/page';
import { BUTTON_RADII } from '@domain/page/page-settings';
import { checkPictureSize } from '@domain/page/picture';
import type { ImportedContent } from '@domain/page/state';
import type { Item } from '@domain/page/targets';
import { Refusal } from '@domain/refusal';
import { hostsOfItem } from '@projections/pages/linked-hosts';
import type { LinkStackUser } from './read-site';

export interface PlannedPage {
  content: ImportedContent;
  picture?: Buffer;
  isPublished: boolean;
  /** What is left out or changed. */
  notes: (Note | Message)[];
}

const authorOf = (pageId: string, step: string) => ({ pageId, origin: 'cli', actionId: `linkstack ${step}` }) as const;

/** One LinkStack user's content, by the same rules as when they import their own export. */
@Injectable()
export class PageMover {
  constructor(
    private readonly db: Db,
    private readonly commands: CommandBus,
    private readonly reader: PageReader,
    private readonly pictures: Pictures,
  ) {}

  async plan({ row, handle, picturePath, hasBackground }: LinkStackUser): Promise<PlannedPage> {
    const options = { replacesProfile: true, newId: randomUUID, pictureId: () => null };
    const plan = planImport(noPage, readLinkStack(row), options);
    const notes: PlannedPage['notes'] = [...plan.skipped, ...plan.adjusted];

    const banned = bannedHostsIn(await bansAmong(this.db, [...plan.blocks, ...plan.socialLinks].flatMap(hostsOfItem)));
    const isAllowed = (item: Item) => !hostsOfItem(item).some((host) => banned.includes(host));
    notes.push(...banned.map((host) => pageMsg.hostBanned({ host })));
    // A page of nothing but social icons can be published once it has a look of its own.
    const theme = { id: 'default', customSettings: { linkBorderRadius: BUTTON_RADII.rounded } } as const;
    const profile = { ...plan.profile, ...(!plan.blocks.some(isAllowed) && { theme }) };
    const content = { profile, blocks: plan.blocks.filter(isAllowed), socialLinks: plan.socialLinks.filter(isAllowed) };

    const picture = await (picturePath &&
      decode(picturePath).catch((error: unknown) => void notes.push(whyNot(error))));
    if (hasBackground) notes.push(msg.backgroundNotMoved());

    const filled = evolve(noPage, { type: 'ContentImported', ...content }, '');
    const isEmpty = obstacleToPublishing(withItems(filled), Date.now()) !== undefined;
    const hidden = row.block === 'yes' ? msg.wasBlocked() : (!handle || isEmpty) && msg.staysDraft();
    return { content, picture: picture || undefined, isPublished: !hidden, notes: hidden ? [...notes, hidden] : notes };
  }

  /** Whether the page has had no change but the move's own content. */
  async isUntouched(pageId: string): Promise<boolean> {
    const document = await this.reader.document(pageId);
    return document.page.version === (versionsAround(authorOf(pageId, 'content'), document)?.after ?? 1);
  }

  async fill(pageId: string, { content, picture, isPublished }: PlannedPage): Promise<void> {
    const profile = { ...content.profile, ...(picture && { pictureId: await this.pictures.store(pageId, picture) }) };
    await this.commands.execute(
      new ChangePage(authorOf(pageId, 'content'), {
        type: 'Import',
        content: { ...content, profile },
        basedOnVersion: 1,
      }),
    );
    await this.commands.execute(
      new ChangePage(authorOf(pageId, 'publish'), { type: 'UpdatePage', changes: { isPublished } }),
    );
  }
}

async function decode(path: string): Promise<Buffer> {
  const file = await open(path);
  try {
    checkPictureSize((await file.stat()).size);
    return (await runDecoder(file, { use: 'avatar' })).webp;
  } finally {
    await file.close();
  }
}

const whyNot = (error: unknown) =>
  msg.pictureNotMoved({ reason: error instanceof Refusal ? error.reason : (error as Error).message });
