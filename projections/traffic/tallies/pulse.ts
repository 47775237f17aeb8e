import { DAYS_WATCHED, type Pulse } from '@domain/alerts/rules';
import { HOUR_MS, MINUTE_MS, QUARTER_MS } from '../calendar';
import { DID } from '../scan/visitor';
import { readerOf } from './goals';
import type { Tally } from './tally';

/** What alerts are judged by. */
export function tallyPulse({ now, startOfDay }: { now: number; startOfDay: number }): Tally<Pulse> {
  const [minutes, hours] = [new Uint32Array(60), new Uint32Array(24 * (DAYS_WATCHED + 1))];
  const [today, recent, referrerOf] = [
    { views: 0, clicks: 0 },
    new Map<string, number>(),
    readerOf('arrival', 'referrer'),
  ];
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
        if (now - time < HOUR_MS) minutes[Math.floor((now - time) / MINUTE_MS)]!++;
        if (now - time >= QUARTER_MS) continue;
        const referrer = referrerOf(table.arrivals[table.arrival[row]!]!);
        recent.set(referrer, (recent.get(referrer) ?? 0) + 1);
      }
    },
    result: () => ({ minutes, hours, lastVisitAt, today, referrer: [...recent].sort((a, b) => b[1] - a[1])[0]?.[0] }),
  };
}
