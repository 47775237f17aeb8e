import { planFile } from '@backend/pages/import/plan-file';
import { wordNote } from '@domain/import/notes';
import { wordQuestion } from '@domain/import/questions';
import { asLink, isLinkOrHeading } from '@domain/page/link';
import { noPage } from '@domain/page/page';

/** What importing a file would add to an empty page, worked out in this process. */
export async function plan(file, answers = {}) {
  const result = await planFile(Buffer.from(file), { page: noPage, answers, replacesProfile: false });
  const { blocks, skipped, adjusted } = result.plan;
  return {
    ...result,
    ...result.plan,
    links: blocks.filter(isLinkOrHeading).map(asLink),
    skipped: skipped.map((note) => wordNote(note, 'en')),
    adjusted: adjusted.map((note) => wordNote(note, 'en')),
    questions: result.questions.map((question) => wordQuestion(question, 'en')),
  };
}

export const pairs = async (file, answers = {}) =>
  (await plan(file, answers)).links.map(({ title, url }) => [title, url]);

/** The titles of the links that visitors would see. */
export const shown = async (file, answers = {}) =>
  (await plan(file, answers)).links.filter(({ isActive }) => isActive).map(({ title }) => title);
