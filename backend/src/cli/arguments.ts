import { DateTime } from 'luxon';
import { CATEGORIES, type Category } from '../../../domain/log/streams';
import { usernameKey } from '../../../domain/page/profile';
import { invalid, Refusal } from '../../../domain/refusal';
import { latestOf } from '../analytics/events/export-events';
import { claimsIn } from '../pages/username-claims';
import type { Job } from './job';

export async function findPageId({ db }: Job, username: string): Promise<string> {
  const claim = await claimsIn(db).findOne({ _id: usernameKey(username.replace(/^@/, '')) });
  if (!claim) throw new Refusal('missing', 'page_not_found', `No page has the username "${username}"`);
  return claim.pageId;
}

/** For a progress bar. Zero where the log cannot tell. */
export async function eventCount(
  { log }: Job,
  pageId?: string,
  categories: readonly Category[] = CATEGORIES,
): Promise<number> {
  const countIn = async (category: Category) =>
    pageId ? (await latestOf(log, `${category}-${pageId}`, 1))[0]?.version : log.estimate(category);
  return (await Promise.all(categories.map(countIn))).reduce<number>((sum, count = 0) => sum + count, 0);
}

/** A time without an offset is refused: it could be the page's, this machine's or UTC. */
export function parseMoment(text: string, flag: string, { dateMeans }: { dateMeans: 'start' | 'end' }): Date {
  const isDate = /^\d{4}-\d\d-\d\d$/.test(text);
  const time = DateTime.fromISO(text.replace(' ', 'T'), { zone: 'utc' });
  if (!time.isValid || !(isDate || /^\d{4}-.*[T ].*(Z|[+-]\d\d(:?\d\d)?)$/i.test(text))) {
    throw invalid(
      'time_invalid',
      `${flag} must be a date in UTC, like 2025-03-31, or a time with its offset, like 2025-03-31T09:30+02:00`,
    );
  }
  return (isDate && dateMeans === 'end' ? time.endOf('day') : time).toJSDate();
}
