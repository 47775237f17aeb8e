import type { Pulse } from '@domain/alerts/rules';
import { HOUR_MS, MINUTE_MS, QUARTER_MS } from '../calendar';
import { DID } from '../scan/visitor';
import { readerOf } from './goals';
import type { Tally } from './tally';

const largestIn = (counts: Map<string, number>) => [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];

/** What alerts are judged by. */
export function tallyPulse({ now, startOfDay, days }: { now: number; startOfDay: number; days: number }): Tally<Pulse> {
  const [minutes, hours] = [new Uint32Array(60), new Uint32Array(24 * days)];
  const [today, referrerOf] = [{ views: 0, clicks: 0 }, readerOf('arrival', 'referrer')];
  const [inQuarter, inHour] = [new Map<string, number>(), new Map<string, number>()];
  const from = now - hours.length * HOUR_MS;
  let lastVisitAt = 0;
  return {
    needs: ({ to }) => to > from,
    add(table) {
      for (let row = 0; row < table.rows; row++) {
        const [time, did] = [table.time[row]!, table.did[row]!];
        if (time <= from || time > now) continue;
        if (time >= startOfDay && did & (DID.view | DID.click)) today[did & DID.view ? 'views' : 'clicks']++;
        if (!(did & DID.beginVisit)) continue;
        lastVisitAt = time;
        hours[Math.floor((now - time) / HOUR_MS)]!++;
        if (now - time >= HOUR_MS) continue;
        minutes[Math.floor((now - time) / MINUTE_MS)]!++;
        const referrer = referrerOf(table.arrivals[table.arrival[row]!]!);
        for (const counts of now - time < QUARTER_MS ? [inQuarter, inHour] : [inHour])
          counts.set(referrer, (counts.get(referrer) ?? 0) + 1);
      }
    },
    result: () => ({ minutes, hours, lastVisitAt, today, referrers: [largestIn(inQuarter), largestIn(inHour)] }),
  };
}
