import { randomUUID } from 'node:crypto';
import type { ImportAnswers, ImportFormat } from '@domain/api/import';
import type { PictureSource } from '@domain/import/incoming';
import { type Plan, planImport } from '@domain/import/plan-import';
import { type Question, Questions } from '@domain/import/questions';
import { uploadsOfBlock } from '@domain/page/page-uploads';
import type { PictureUse } from '@domain/page/picture';
import type { Page } from '@domain/page/state';
import { readImportFile } from './read-file';

export interface PlanRequest {
  page: Page;
  answers: ImportAnswers;
  replacesProfile: boolean;
  /** The id of each picture's copy, by its stand-in. Without this, the plan has the stand-ins themselves. */
  copies?: Map<string, string | null>;
}

export interface PictureToCopy {
  standIn: string;
  source: PictureSource;
  use: PictureUse | 'file';
}

export interface PlannedFile {
  format: ImportFormat;
  plan: Plan;
  questions: Question[];
  pictures: PictureToCopy[];
}

/** All the work on a file that grows with its size. The server leaves it to a process of its own. */
export async function planFile(
  file: Buffer,
  { page, answers, replacesProfile, copies }: PlanRequest,
): Promise<PlannedFile> {
  const questions = new Questions(answers);
  const incoming = await readImportFile(file, questions, page.language);
  const sources: PictureSource[] = [];
  const pictureId = (source: PictureSource) => {
    const standIn = String(sources.push(source) - 1);
    return copies ? (copies.get(standIn) ?? null) : standIn;
  };
  const plan = planImport(page, incoming, { replacesProfile, pictureId, newId: randomUUID });
  return {
    format: incoming.format,
    plan,
    questions: questions.asked,
    pictures: copies ? [] : picturesIn(plan, sources),
  };
}

function picturesIn({ profile, blocks }: Plan, sources: PictureSource[]): PictureToCopy[] {
  const uses: [string | null | undefined, PictureToCopy['use']][] = [
    [profile.pictureId, 'avatar'],
    [profile.theme?.customSettings.backgroundImage?.pictureId, 'background'],
    [profile.headerPictureId, 'header'],
    ...blocks.flatMap(uploadsOfBlock).map(([id, type]): (typeof uses)[0] => [id, type === 'file' ? type : 'thumbnail']),
  ];
  return uses.flatMap(([standIn, use]) => {
    const source = standIn ? sources[Number(standIn)] : undefined;
    return standIn && source ? [{ standIn, source, use }] : [];
  });
}
