import type { Filters } from '../../../domain/api/analytics';
import { valuesOf } from '../classify/hit';
import { DID, type History } from '../scan/history';

/** What filters keep of a history, as a 1 or a 0 for each visit and for each action. */
export interface Selection {
  visits: Uint8Array;
  actions: Uint8Array;
}

export function select(history: History, filters: Filters): Selection {
  const { hits, visits, visitCount } = history;
  const { device, browser, system, country, source, referrer, campaign, visitor, linkId } = filters;
  const whos = matching(history.whos.texts, [device, browser, system, country]);
  const arrivals = matching(history.arrivals.texts, [source, referrer, campaign]);

  const kept = new Uint8Array(visitCount + 1);
  for (let visit = 1; visit <= visitCount; visit++) {
    if (visitor && (visitor === 'returning') !== Boolean(hits.did[visits.firstHit[visit]!]! & DID.comeBack)) continue;
    kept[visit] = whos[visits.who[visit]!]! & arrivals[visits.arrival[visit]!]!;
  }
  return { visits: kept, actions: matching(history.actions.texts, [undefined, undefined, linkId]) };
}

function matching(labels: string[], wanted: (string | undefined)[]): Uint8Array {
  if (wanted.every((value) => value === undefined)) return new Uint8Array(labels.length).fill(1);
  return Uint8Array.from(labels, (label) => {
    const values = valuesOf<unknown[]>(label);
    return Number(wanted.every((value, index) => value === undefined || value === values[index]));
  });
}
