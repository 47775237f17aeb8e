import { useMemo } from 'react';
import type { PageView } from '../../../../domain/api/page';
import { clicksByBlock } from '../../../../domain/page/page-view';
import { pageApi } from './page-api';

/** Gives the live, all-time clicks of a block or a social link. */
export function useClicks({ blocks }: PageView): (item: { id: string; clicks: number }) => number {
  const { data } = pageApi.useClicksQuery();
  const totals = useMemo(
    () =>
      data &&
      clicksByBlock(
        blocks,
        data.map(({ id, clicks }) => [id, clicks]),
      ),
    [blocks, data],
  );
  return ({ id, clicks }) => totals?.get(id) ?? clicks;
}
