import type { FilterName } from '@domain/traffic/dimensions';
import { termsIn } from '../settled/filter-values';
import { type Criteria, wantedTerms } from './selection';
import type { PageFacts, Tally } from './tally';

/** The filters whose value the page has never had. */
export function tallyUnknown({ criteria }: { criteria: Criteria }, page: PageFacts): Tally<Promise<FilterName[]>> {
  const recent = new Set<string>();
  return {
    needs: () => false,
    add: (table) => termsIn(table).forEach((term) => recent.add(term)),
    async result() {
      const unknown: FilterName[] = [];
      for (const [name, terms] of wantedTerms(criteria))
        if (!terms.some((term) => recent.has(term)) && !(await page.hasTerm(terms))) unknown.push(name);
      return unknown;
    },
  };
}
