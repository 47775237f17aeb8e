import { goalIdsOf } from '@domain/ab-tests/ab-test';
import type { Page } from '@domain/page/state';
import type { Filters } from '@domain/traffic/dimensions';
import { filtersIn } from '@domain/traffic/filters';
import { sourceNamed } from './classify/source';
import type { Criteria } from './tallies/selection';

/** What a query's filters accept: any spelling of a source, and for a group the links that it has in `page`. */
export function criteriaFor(query: Filters, page: Page): Criteria {
  const { referrer, linkId, ...others } = filtersIn(query);
  const blocks = page.blocks.items;
  const block = blocks.find(({ id }) => id === linkId);
  return {
    ...Object.fromEntries(Object.entries(others).map(([name, value]) => [name, [value]])),
    ...(referrer && { referrer: [referrer, sourceNamed(referrer).name] }),
    ...(linkId && { linkId: block ? goalIdsOf(blocks, block) : [linkId] }),
  };
}
