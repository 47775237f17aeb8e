import { useMemo } from 'react';
import { STATISTICS_BUILDING } from '@domain/api/analytics';
import type { PageView } from '@domain/api/page';
import { clicksByBlock } from '@domain/page/page-view';
import { endpoints } from '@frontend/lib/endpoints';
import { failureOf } from '@frontend/lib/failure';

/** Gives the live, all-time clicks of a block or a social link. They are unknown while statistics are rebuilt. */
export function useClicks({ blocks }: PageView): (item: { id: string; clicks: number }) => number | undefined {
  const { data, error } = endpoints.usePageClicksQuery();
  const totals = useMemo(
    () =>
      data &&
      clicksByBlock(
        blocks,
        data.map(({ id, clicks }) => [id, clicks]),
      ),
    [blocks, data],
  );
  return ({ id, clicks }) => (failureOf(error).code === STATISTICS_BUILDING ? undefined : (totals?.get(id) ?? clicks));
}
