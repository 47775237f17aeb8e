import { blockIdOf } from '@domain/blocks/parts';
import { effectOf, type Stratum } from '@domain/explain/edit-effect';
import { HOUR_MS, localTime, type Span } from '../calendar';
import { DID } from '../scan/visitor';
import { goalsIn, readerOf } from './goals';
import type { Tally } from './tally';

interface EditsQuestion {
  /** `goalIds` are the edited block's, or a group's links'. */
  edits: { goalIds: string[]; before: Span; after: Span }[];
  timeZone: string;
}

interface Counts {
  visits: number;
  /** By block. */
  clicks: Map<string, number>;
}

/** Each edit's effect. It leaves out the hours in which a block changed. */
export function tallyEdits({ edits, timeZone }: EditsQuestion): Tally<ReturnType<typeof effectOf>[]> {
  const referrerOf = readerOf('arrival', 'referrer');
  /** By hour and then source. */
  const hours = new Map<number, Map<string, Counts>>();

  function strataOf({ goalIds, before, after }: EditsQuestion['edits'][number]): Stratum[] {
    const strata = new Map<string, Stratum>();
    for (const [side, { from, to }] of [[0, before] as const, [1, after] as const]) {
      for (let hour = Math.ceil(from / HOUR_MS); (hour + 1) * HOUR_MS <= to; hour++) {
        for (const [referrer, { visits, clicks }] of hours.get(hour) ?? []) {
          const key = `${new Date(localTime(hour * HOUR_MS, timeZone).day).getUTCDay()} ${referrer}`;
          const stratum = strata.get(key) ?? { visits: [0, 0], clicks: [0, 0] };
          strata.set(key, stratum);
          stratum.visits[side] += visits;
          for (const id of goalIds) stratum.clicks[side] += clicks.get(id) ?? 0;
        }
      }
    }
    return [...strata.values()];
  }

  return {
    needs: ({ from, to }) => edits.some(({ before, after }) => to >= before.from && from < after.to),
    add(table) {
      const blocks = goalsIn(table, 'clicks').map((linkId) => linkId && blockIdOf(linkId));
      const referrers = table.arrivals.map(referrerOf);
      for (let row = 0; row < table.rows; row++) {
        const [blockId, beginsVisit] = [blocks[table.action[row]!], table.did[row]! & DID.beginVisit];
        if (!blockId && !beginsVisit) continue;
        const [hour, referrer] = [Math.floor(table.time[row]! / HOUR_MS), referrers[table.arrival[row]!]!];
        const ofHour = hours.get(hour) ?? new Map<string, Counts>();
        const counts = ofHour.get(referrer) ?? { visits: 0, clicks: new Map<string, number>() };
        hours.set(hour, ofHour.set(referrer, counts));
        if (beginsVisit) counts.visits++;
        if (blockId) counts.clicks.set(blockId, (counts.clicks.get(blockId) ?? 0) + 1);
      }
    },
    result: () => edits.map((edit) => effectOf(strataOf(edit))),
  };
}
