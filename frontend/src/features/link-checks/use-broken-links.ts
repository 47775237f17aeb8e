import type { PageView } from '@domain/api/page';
import { endpoints, FRESH } from '@frontend/lib/endpoints';
import { IS_ON_DRAFT } from '@frontend/lib/page-address';

/** Those that the team has not dismissed. They are the live page's, so a draft shows none. */
export function useBrokenLinks() {
  const { data = [] } = endpoints.useLinkChecksListQuery(undefined, { ...FRESH, skip: IS_ON_DRAFT });
  return data.filter(({ status, isDismissed }) => status === 'broken' && !isDismissed);
}

/** The ids of the blocks, social links and short links that lead to one. */
export const useBrokenIds = () => new Set(useBrokenLinks().flatMap(({ items }) => items.map(({ id }) => id)));

export const failingFeeds = ({ blocks }: PageView) =>
  blocks.filter((block) => block.kind === 'feed').filter((feed) => feed.isActive && feed.latest?.problem);
