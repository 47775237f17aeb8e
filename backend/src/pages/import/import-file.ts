import type { FileHandle } from 'node:fs/promises';
import { setImmediate } from 'node:timers/promises';
import { Command, CommandBus, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { ImportAnswers, ImportPreview, ProfileField } from '../../../../domain/api/import';
import { Refusal } from '../../../../domain/refusal';
import { type Actor, checkPermission } from '../../access/actor';
import { Memberships } from '../../access/memberships';
import { heavyWork } from '../../platform/turns';
import { ChangePage } from '../change-page';
import { LinkLookup } from '../link-lookup/link-lookup';
import { PageReader } from '../page-reader';
import type { PictureToCopy, PlannedFile, PlanRequest } from './plan-file';
import { runPlanner } from './run-planner';

const COPIES_AT_ONCE = 4;
const COPY_FOR_MS = 25_000;
const MAX_ATTEMPTS = 5;

export class ImportFile extends Command<ImportPreview> {
  constructor(
    readonly actor: Actor,
    readonly file: FileHandle,
    readonly options: { applies: boolean; replacesProfile: boolean; answers: ImportAnswers },
  ) {
    super();
  }
}

@CommandHandler(ImportFile)
export class ImportFileHandler implements ICommandHandler<ImportFile> {
  constructor(
    private readonly commands: CommandBus,
    private readonly reader: PageReader,
    private readonly memberships: Memberships,
    private readonly lookup: LinkLookup,
  ) {}

  async execute({ actor, file, options: { applies, ...choices } }: ImportFile): Promise<ImportPreview> {
    const planNow = (copies?: PlanRequest['copies']) =>
      heavyWork.run(actor.pageId, async () => {
        const page = await this.reader.current(actor.pageId);
        return { page, ...(await runPlanner(file, { page, copies, ...choices })) };
      });

    const draft = await planNow();
    if (!applies) {
      // A preview fetches and stores nothing, so its pictures have only stand-in ids.
      const links = draft.plan.links.map((link) => ({ ...link, thumbnailId: null }));
      return { ...toPreview(draft, draft.page), links };
    }

    const copies = await this.copyPictures(actor.pageId, draft.pictures);
    for (let attempt = 1; ; attempt++) {
      const planned = attempt === 1 && draft.pictures.length === 0 ? draft : await planNow(copies);
      const { profile, links, socialLinks } = planned.plan;
      const basedOnVersion = planned.page.version;
      // Yield, so that parsing a large plan and deciding on it do not block the event loop in one go.
      await setImmediate();
      // Receiving and reading a file can take minutes, in which its sender may have been removed.
      checkPermission(await this.memberships.actorFor(actor.accountId, actor.pageId), 'edit');
      try {
        const after = await this.commands.execute(
          new ChangePage(
            { ...actor, origin: 'import' },
            { type: 'Import', content: { profile, links, socialLinks }, basedOnVersion },
          ),
        );
        return { ...toPreview(planned, after), undoVersion: basedOnVersion };
      } catch (error) {
        if (!(error instanceof Refusal && error.code === 'page_changed') || attempt === MAX_ATTEMPTS) throw error;
      }
    }
  }

  /** Whatever is not copied in time is left out, and the answer says so. */
  private async copyPictures(pageId: string, pictures: PictureToCopy[]): Promise<Map<string, string | null>> {
    const waiting = [...pictures];
    const copies = new Map<string, string | null>();
    const deadline = Date.now() + COPY_FOR_MS;
    const work = async () => {
      for (let next = waiting.shift(); next && Date.now() < deadline; next = waiting.shift()) {
        copies.set(next.standIn, await this.lookup.copyPicture(pageId, next.source, next.use));
      }
    };
    await Promise.all(Array.from({ length: COPIES_AT_ONCE }, work));
    return copies;
  }
}

function toPreview(
  { format, questions, plan: { profile, offered, ...plan } }: PlannedFile,
  { version }: { version: number },
): ImportPreview {
  const { pictureId, theme, ...texts } = offered;
  const found = { ...texts, themeId: theme?.id, hasPicture: 'pictureId' in offered || undefined };
  return { format, profile: found, takes: Object.keys(profile) as ProfileField[], ...plan, questions, version };
}
