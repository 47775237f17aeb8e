import type { Explained } from '@domain/api/explanation';
import { type Cell, type Pair, type Split, splitChange } from '@domain/explain/split-change';
import { DEVICES } from '@domain/traffic/dimensions';
import { QUARTER_MS, type Span } from '../calendar';
import { DID } from '../scan/visitor';
import { goalsIn, readerOf } from './goals';
import { type Criteria, Selection } from './selection';
import type { Tally } from './tally';

interface ChangeQuestion {
  of: Explained;
  /** The period before, and the period. */
  spans: [Span, Span];
  /** It holds both, and is counted by the quarter of an hour. */
  around: Span;
  criteria: Criteria;
  asOf?: number;
}

/** Splits the change from one period to the next. */
export function tallyChange(question: ChangeQuestion): Tally<{ split: Split; quarters: Uint32Array }> {
  const { of, spans, around, criteria, asOf = Infinity } = question;
  const [selection, referrerOf, deviceOf] = [
    new Selection(criteria),
    readerOf('arrival', 'referrer'),
    readerOf('who', 'device'),
  ];
  const quarters = new Uint32Array(Math.ceil((around.to - around.from) / QUARTER_MS));
  /** For each source, by kind of device and then type of visitor. */
  const cells = new Map<string, (Cell | undefined)[]>();

  function cellsOf(arrival: string): [referrer: string, (Cell | undefined)[]] {
    const referrer = referrerOf(arrival);
    if (!cells.has(referrer)) cells.set(referrer, []);
    return [referrer, cells.get(referrer)!];
  }

  return {
    needs: ({ from, to }) => to >= around.from && from < around.to && from <= asOf,
    add(table) {
      const [kept, goals] = [selection.of(table), goalsIn(table, of)];
      const devices = table.whos.map((who) => DEVICES.findIndex((device) => device === deviceOf(who)) + 1);
      const sources = table.arrivals.map(cellsOf);
      for (let row = 0; row < table.rows; row++) {
        const [time, did, action] = [table.time[row]!, table.did[row]!, table.action[row]!];
        const linkId = kept.actions[action] ? goals[action] : null;
        if ((!linkId && !(did & DID.beginVisit)) || time < around.from || time >= around.to || time > asOf) continue;
        const [who, arrival, comeback] = [table.who[row]!, table.arrival[row]!, did & DID.comeBack ? 1 : 0];
        if (!(kept.whos[who]! & kept.arrivals[arrival]! & kept.comebacks[comeback]!)) continue;
        if (linkId) quarters[Math.floor((time - around.from) / QUARTER_MS)]!++;

        const period = time >= spans[1].from ? 1 : 0;
        if (time < spans[period].from || time >= spans[period].to) continue;
        const [referrer, ofSource] = sources[arrival]!;
        const cell = (ofSource[2 * devices[who]! + comeback] ??= {
          referrer,
          visits: [0, 0],
          clicks: new Map<string, Pair>(),
        });
        if (did & DID.beginVisit) cell.visits[period]++;
        if (linkId && !cell.clicks.has(linkId)) cell.clicks.set(linkId, [0, 0]);
        if (linkId) cell.clicks.get(linkId)![period]++;
      }
    },
    result() {
      // In an order that does not depend on how the tables were cut, so that sums round alike.
      const sorted = [...cells].sort(([a], [b]) => (a < b ? -1 : 1));
      return { split: splitChange(sorted.flatMap(([, ofSource]) => ofSource.flatMap((cell) => cell ?? []))), quarters };
    },
  };
}
