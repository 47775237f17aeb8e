import { useEffect, useState } from 'react';
import type { PageView } from '../../../../domain/api/page';
import type { Link } from '../../../../domain/page/link';
import { visibleContent } from '../../../../domain/page/public-view';
import { boundariesAround } from '../../../../domain/page/schedule';

const LONGEST_WAIT_MS = 60 * 60_000;

/** The current time, updated whenever a link's schedule starts or ends. */
export function useScheduleClock(links: Pick<Link, 'scheduling'>[]): number {
  const [now, setNow] = useState(Date.now);
  const { until } = boundariesAround(links, now);
  useEffect(() => {
    const timer = setTimeout(() => setNow(Date.now()), Math.min(until - Date.now(), LONGEST_WAIT_MS));
    return () => clearTimeout(timer);
  }, [now, until]);
  return now;
}

/** What visitors would see of a page now. */
export const useVisibleContent = (page: PageView) => visibleContent(page, useScheduleClock(page.links));
