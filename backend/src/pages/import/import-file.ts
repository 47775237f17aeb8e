import type { FileHandle } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import pLimit from 'p-limit';
import { type Actor, checkPermission } from '@backend/access/actor';
import { Memberships } from '@backend/access/memberships';
import { heavyWork } from '@backend/platform/page-limiter';
import type { ImportAnswers, ImportPreview, ProfileField } from '@domain/api/import';
import { isSame } from '@domain/changes';
import { wordNote } from '@domain/import/notes';
import { wordQuestion } from '@domain/import/questions';
import { msg as ruleMsg } from '@domain/messages/rule.generated';
import { asLink, isLinkOrHeading } from '@domain/page/link';
import { TEXT_FIELDS } from '@domain/page/page-fields';
import { replacingUploadsOf } from '@domain/page/page-uploads';
import { showingDraft } from '@domain/page/page-view';
import { Refusal } from '@domain/refusal';
import { ChangePage } from '../change-page';
import { LinkLookup } from '../link-lookup/link-lookup';
import { PageReader } from '../page-reader';
import { checkPdf, OPENING_BYTES } from '../pictures/check-pdf';
import { Pictures } from '../pictures/pictures';
import type { PictureToCopy, PlannedFile, PlanRequest } from './plan-file';
import { runPlanner } from './run-planner';

const COPIES_AT_ONCE = 4;
const COPY_FOR_MS = 25_000;
const MAX_ATTEMPTS = 5;

type ImportOptions = { applies: boolean; replacesProfile: boolean; beforeId?: string; answers: ImportAnswers };

@Injectable()
export class Importer {
  constructor(
    private readonly commands: CommandBus,
    private readonly reader: PageReader,
    private readonly memberships: Memberships,
    private readonly lookup: LinkLookup,
    private readonly pictures: Pictures,
  ) {}

  async import(actor: Actor, file: FileHandle, options: ImportOptions): Promise<ImportPreview> {
    const { applies, beforeId, ...choices } = options;
    const planNow = (copies?: PlanRequest['copies']) =>
      heavyWork.run(actor.pageId, async () => {
        const live = await this.reader.current(actor.pageId);
        const page = actor.onDraft ? showingDraft(live) : live;
        return { page, ...(await runPlanner(file, { page, copies, ...choices })) };
      });

    const first = await planNow();
    if (!applies) {
      // A preview fetches and stores nothing, so its pictures have only stand-in ids.
      const blocks = first.plan.blocks.map((block) => replacingUploadsOf(block, () => null));
      return toPreview({ ...first, plan: { ...first.plan, blocks } }, first.page.version, actor.language);
    }

    const copies = await this.copyPictures(actor.pageId, first.pictures);
    for (let attempt = 1; ; attempt++) {
      const planned = attempt === 1 && first.pictures.length === 0 ? first : await planNow(copies);
      const { profile, blocks, socialLinks } = planned.plan;
      const basedOnVersion = planned.page.version;
      // Yield, so that parsing a large plan and deciding on it do not block the event loop in one go.
      await setImmediate();
      // Receiving and reading a file can take minutes, in which its sender may have been removed.
      checkPermission(await this.memberships.actorFor(actor.accountId, actor.pageId), 'edit');
      try {
        const after = await this.commands.execute(
          new ChangePage(
            { ...actor, origin: 'import' },
            { type: 'Import', content: { profile, blocks, socialLinks }, basedOnVersion, beforeId },
          ),
        );
        return { ...toPreview(planned, after.version, actor.language), undoVersion: basedOnVersion };
      } catch (error) {
        if (!(error instanceof Refusal && error.code === 'page_changed') || attempt === MAX_ATTEMPTS) throw error;
      }
    }
  }

  /** Whatever is not copied in time is left out, and the answer says so. */
  private async copyPictures(pageId: string, pictures: PictureToCopy[]): Promise<Map<string, string | null>> {
    const copies = new Map<string, string | null>();
    const deadline = Date.now() + COPY_FOR_MS;
    await pLimit(COPIES_AT_ONCE).map(pictures, async (picture) => {
      if (Date.now() < deadline) copies.set(picture.standIn, await this.copy(pageId, picture));
    });
    return copies;
  }

  private async copy(pageId: string, { source, use }: PictureToCopy): Promise<string | null> {
    if (use !== 'file') return this.lookup.copyPicture(pageId, source, use);
    const pdf = Buffer.from(source);
    try {
      await checkPdf(pdf.subarray(0, OPENING_BYTES));
      return await this.pictures.storeFile(pageId, pdf.length, () => Readable.from([pdf]));
    } catch (error) {
      if (error instanceof Refusal) return null;
      throw error;
    }
  }
}

function toPreview(planned: PlannedFile, version: number, language: string): ImportPreview {
  const { profile, offered, skipped, adjusted, ...plan } = planned.plan;
  return {
    format: planned.format,
    profile: {
      ...Object.fromEntries(TEXT_FIELDS.map((name) => [name, offered[name]])),
      themeId: offered.theme?.id,
      hasPicture: 'pictureId' in offered || undefined,
    },
    takes: Object.keys(profile) as ProfileField[],
    ...plan,
    skipped: skipped.map((note) => wordNote(note, language)),
    adjusted: adjusted.map((note) => wordNote(note, language)),
    picturesLost: adjusted.filter(({ reason }) => isSame(reason, ruleMsg.pictureNotCopied())).length,
    links: plan.blocks.filter(isLinkOrHeading).map(asLink),
    questions: planned.questions.map((question) => wordQuestion(question, language)),
    version,
  };
}
