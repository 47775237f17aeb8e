import { CATEGORIES, type Category, pageStream } from '@domain/log/streams';
import { msg } from '@domain/messages/report.generated';
import { usernameKey } from '@domain/page/profile';
import { Refusal } from '@domain/refusal';
import { estimateFor } from '@projections/runner/lanes';
import { latestOf, trafficCount } from '../analytics/events/traffic-events';
import { claimsIn } from '../pages/username-claims';
import type { CommandContext } from './command';

export async function findPageId({ db }: CommandContext, username: string): Promise<string> {
  const claim = await claimsIn(db).findOne({ _id: usernameKey(username.replace(/^@/, '')) });
  if (!claim) throw new Refusal('missing', 'page_not_found', msg.usernameUnknown({ username }));
  return claim.pageId;
}

/** For a progress bar. Zero where the log cannot tell. */
export async function eventCount(
  { db, log }: CommandContext,
  pageId?: string,
  categories: readonly Category[] = CATEGORIES,
): Promise<number> {
  async function countIn(category: Category): Promise<number | undefined> {
    if (!pageId) return estimateFor(log, { category });
    if (category === 'traffic') return trafficCount({ db, log }, pageId);
    return (await latestOf(log, pageStream(pageId), 1))[0]?.version;
  }
  return (await Promise.all(categories.map(countIn))).reduce<number>((sum, count = 0) => sum + count, 0);
}
