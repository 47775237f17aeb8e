import { useEffect, useState } from 'react';
import type { PageView } from '@domain/api/page';
import { schedulesOf, type Timed } from '@domain/blocks/visible';
import { visibleContent } from '@domain/page/public-view';
import { boundariesAround, type Schedule } from '@domain/page/schedule';

const LONGEST_WAIT_MS = 60 * 60_000;

/** The current time, updated whenever a schedule starts or ends. */
export function useScheduleClock(schedules: Schedule[]): number {
  const [now, setNow] = useState(Date.now);
  const { until } = boundariesAround(schedules, now);
  useEffect(() => {
    const timer = setTimeout(() => setNow(Date.now()), Math.min(until - Date.now(), LONGEST_WAIT_MS));
    return () => clearTimeout(timer);
  }, [now, until]);
  return now;
}

export const usePageClock = (page: Timed) => useScheduleClock(schedulesOf(page));

/** What visitors would see of a page now. */
export const useVisibleContent = (page: PageView) => visibleContent(page, usePageClock(page));
