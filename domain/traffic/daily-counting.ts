import type { Figures } from '../api/analytics';
import type { Message } from '../messages/message';
import { msg } from '../messages/report.generated';
import { type Headline, HEADLINES } from './headlines';

// What a report may say of a period in which the page kept nothing in browsers.

/** Within one day, a daily hash tells visitors apart as a stored id does. */
const countsPeopleAgain = ({ isCountedDaily, from, to }: Figures) => Boolean(isCountedDaily) && from !== to;
const isAllDaily = ({ dailyVisitors, uniqueVisitors }: Figures) => dailyVisitors === uniqueVisitors;

/** Visitors who count again each day are not called unique. */
export function headlineFor(headline: Headline, figures: Figures): Headline {
  if (headline !== HEADLINES.visitors || !countsPeopleAgain(figures)) return headline;
  return { ...headline, label: msg.dailyVisitorsLabel(), explanation: msg.dailyVisitorsExplained() };
}

/** A change in how visitors are counted would pass for a change in how many came. */
export function isComparable({ field }: Headline, figures: Figures, previous: Figures): boolean {
  const both = [figures, previous];
  return field !== HEADLINES.visitors.field || !both.some(countsPeopleAgain) || both.every(isAllDaily);
}

export function dailyCountingNote(figures: Figures): Message | undefined {
  if (!figures.isCountedDaily) return undefined;
  if (!countsPeopleAgain(figures) || figures.dailyVisitors === 0) return msg.returningUnknown();
  return isAllDaily(figures) ? msg.countedDaily() : msg.partlyCountedDaily({ count: figures.dailyVisitors });
}
