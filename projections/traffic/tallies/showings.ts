import type { Showing } from '@domain/auto-sort/exposure';
import { HOUR_MS, localTime } from '../calendar';
import { valuesOf } from '../classify/hit';
import { DID } from '../scan/visitor';
import type { Tally } from './tally';

/** Views and clicks since `from`, by hour and by the version of the page that was on screen. */
export function tallyShowings({ from, timeZone }: { from: number; timeZone: string }): Tally<Showing[]> {
  const showings = new Map<string, Showing>();
  return {
    needs: ({ to }) => to >= from,
    add({ rows, time, did, action, actions }) {
      const values = actions.map((label) => valuesOf('action', label));
      for (let row = 0; row < rows; row++) {
        if (time[row]! < from || !(did[row]! & (DID.view | DID.click))) continue;
        const { pageVersion: version, linkId } = values[action[row]!]!;
        const { hourStart } = localTime(time[row]!, timeZone);
        const key = `${hourStart} ${version}`;
        const showing = showings.get(key) ?? {
          version,
          from: hourStart,
          to: hourStart + HOUR_MS,
          views: 0,
          clicks: new Map<string, number>(),
        };
        showings.set(key, showing);
        if (linkId) showing.clicks.set(linkId, (showing.clicks.get(linkId) ?? 0) + 1);
        else showing.views++;
      }
    },
    result: () => [...showings.values()],
  };
}
