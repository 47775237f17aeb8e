import type { PageView } from '../../../../domain/api/page';
import { isHeading } from '../../../../domain/page/link';
import { liveLinks } from '../../../../domain/page/public-view';
import { useScheduleClock } from './use-schedule-clock';

/** Leaves out headings. A link outside its schedule counts as hidden. */
export function useLinkCounts({ links }: PageView) {
  const total = links.filter((link) => !isHeading(link)).length;
  const active = liveLinks(links, useScheduleClock(links)).length;
  return { total, active, hidden: total - active };
}
