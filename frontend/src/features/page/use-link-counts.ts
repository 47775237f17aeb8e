import type { PageView } from '@domain/api/page';
import { linkCounts, pageTargets } from '@domain/page/targets';
import { usePageClock } from './use-schedule-clock';

/** A link outside its schedule counts as hidden. */
export const useLinkCounts = (page: PageView) => linkCounts(pageTargets(page, usePageClock(page)));
