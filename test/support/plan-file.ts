import { planFile } from '@backend/pages/import/plan-file';
import { asLink, isLinkOrHeading } from '@domain/page/link';
import { noPage } from '@domain/page/page';

/** What importing a file would add to an empty page, worked out in this process. */
export async function plan(file, answers = {}) {
  const result = await planFile(Buffer.from(file), { page: noPage, answers, replacesProfile: false });
  return { ...result, ...result.plan, links: result.plan.blocks.filter(isLinkOrHeading).map(asLink) };
}

export const pairs = async (file, answers = {}) =>
  (await plan(file, answers)).links.map(({ title, url }) => [title, url]);

/** The titles of the links that visitors would see. */
export const shown = async (file, answers = {}) =>
  (await plan(file, answers)).links.filter(({ isActive }) => isActive).map(({ title }) => title);
