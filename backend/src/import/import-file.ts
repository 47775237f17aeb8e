import { randomUUID } from 'node:crypto';
import { Command, CommandBus, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { ImportPreview, ProfileField } from '../../../domain/api/import';
import type { Incoming, PictureSource } from '../../../domain/import/incoming';
import { planImport, type Plan, type PlanOptions } from '../../../domain/import/plan-import';
import type { Page } from '../../../domain/page/page';
import type { PictureUse } from '../../../domain/page/picture';
import { Refusal } from '../../../domain/refusal';
import { LinkLookup } from '../link-lookup/link-lookup';
import { ChangePage } from '../pages/change-page';
import type { Editor } from '../pages/editor';
import { PageStates } from '../pages/page-states';

const COPIES_AT_ONCE = 4;
const COPY_FOR_MS = 25_000;
const MAX_ATTEMPTS = 5;

export class ImportFile extends Command<ImportPreview> {
  constructor(
    readonly editor: Editor,
    readonly file: Buffer,
    readonly options: { applies: boolean; replacesProfile: boolean },
  ) {
    super();
  }
}

@CommandHandler(ImportFile)
export class ImportFileHandler implements ICommandHandler<ImportFile> {
  constructor(
    private readonly commands: CommandBus,
    private readonly states: PageStates,
    private readonly lookup: LinkLookup,
  ) {}

  async execute({ editor, file, options: { applies, replacesProfile } }: ImportFile): Promise<ImportPreview> {
    // Its parsers are needed only now and then.
    const incoming = (await import('./read-file.js')).readImportFile(file);
    const ids = Array.from([...incoming.links, ...incoming.socialLinks], () => randomUUID());
    const planFor = (page: Page, pictureId: PlanOptions['pictureId']) =>
      planImport(page, incoming, { replacesProfile, pictureId, idAt: (index) => ids[index] ?? '' });

    // A preview fetches and stores nothing, so its pictures have stand-in ids.
    const sources: PictureSource[] = [];
    let page = await this.states.current(editor.pageId);
    const draft = planFor(page, (source) => String(sources.push(source) - 1));
    if (!applies)
      return toPreview(
        incoming,
        { ...draft, links: draft.links.map((link) => ({ ...link, thumbnailId: null })) },
        page,
      );

    const copies = await this.copyPictures(editor.pageId, picturesIn(draft, sources));
    for (let attempt = 1; ; attempt++) {
      page = await this.states.current(editor.pageId);
      const plan = planFor(page, (source) => copies.get(source) ?? null);
      const content = { profile: plan.profile, links: plan.links, socialLinks: plan.socialLinks };
      try {
        const after = await this.commands.execute(
          new ChangePage({ ...editor, origin: 'import' }, { type: 'Import', content, basedOnVersion: page.version }),
        );
        return { ...toPreview(incoming, plan, after), undoVersion: page.version };
      } catch (error) {
        if (!(error instanceof Refusal && error.code === 'page_changed') || attempt === MAX_ATTEMPTS) throw error;
      }
    }
  }

  /** Whatever is not copied in time is left out, and the answer says so. */
  private async copyPictures(
    pageId: string,
    waiting: [PictureSource, PictureUse][],
  ): Promise<Map<PictureSource, string | null>> {
    const copies = new Map<PictureSource, string | null>();
    const deadline = Date.now() + COPY_FOR_MS;
    const work = async () => {
      for (let next = waiting.shift(); next && Date.now() < deadline; next = waiting.shift()) {
        copies.set(next[0], await this.lookup.copyPicture(pageId, ...next));
      }
    };
    await Promise.all(Array.from({ length: COPIES_AT_ONCE }, work));
    return copies;
  }
}

function picturesIn({ profile, links }: Plan, sources: PictureSource[]): [PictureSource, PictureUse][] {
  const uses: [string | null | undefined, PictureUse][] = [
    [profile.pictureId, 'avatar'],
    [profile.theme?.customSettings.backgroundImage?.pictureId, 'background'],
    ...links.map(({ thumbnailId }): [string | null, PictureUse] => [thumbnailId, 'thumbnail']),
  ];
  return uses.flatMap(([standIn, use]) => {
    const source = standIn ? sources[Number(standIn)] : undefined;
    return source ? [[source, use]] : [];
  });
}

function toPreview({ format }: Incoming, { profile, offered, ...plan }: Plan, { version }: Page): ImportPreview {
  const { pictureId, theme, ...texts } = offered;
  const found = { ...texts, themeId: theme?.id, hasPicture: 'pictureId' in offered || undefined };
  return { format, profile: found, takes: Object.keys(profile) as ProfileField[], ...plan, version };
}
