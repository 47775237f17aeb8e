import { endpoints, FRESH } from '@frontend/lib/endpoints';

/** Those that the team has not dismissed. */
export function useBrokenLinks() {
  const { data = [] } = endpoints.useLinkChecksListQuery(undefined, FRESH);
  return data.filter(({ status, isDismissed }) => status === 'broken' && !isDismissed);
}

/** The ids of the blocks, social links and short links that lead to one. */
export const useBrokenIds = () => new Set(useBrokenLinks().flatMap(({ items }) => items.map(({ id }) => id)));
