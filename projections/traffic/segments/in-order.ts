import type { Span } from '../calendar';
import { compareRows, type Segment } from './segment';

/** Segments, by their earliest hits, and the span of time for which they hold every hit. */
export interface Stretch extends Span {
  segments: Segment[];
}

/** Cuts a span into stretches of about `hits` each. The segments come by their earliest hits. */
export async function* inStretches(segments: AsyncIterable<Segment>, span: Span, hits: number): AsyncIterable<Stretch> {
  let stretch: Stretch = { segments: [], ...span };
  let added = 0;
  for await (const segment of segments) {
    const start = segment.time[0]!;
    if (start >= span.to) break;
    if (added >= hits && start > stretch.from) {
      yield { ...stretch, to: start };
      const reachingOn = stretch.segments.filter(({ time }) => time.at(-1)! >= start);
      [stretch, added] = [{ segments: reachingOn, from: start, to: span.to }, 0];
    }
    stretch.segments.push(segment);
    added += segment.length;
  }
  yield stretch;
}

export function rowsBefore({ time }: Segment, moment: number): number {
  const row = time.findIndex((each) => each >= moment);
  return row === -1 ? time.length : row;
}

/** Merges segments into the order of time. They overlap only across lanes and where traffic came late, so few at once. */
export function forEachHit(segments: Segment[], span: Span, onHit: (segment: Segment, row: number) => void): void {
  const cursors: { segment: Segment; row: number }[] = [];
  function goOnUntil(time: number): void {
    while (cursors.length > 0) {
      let next = cursors[0]!;
      for (let index = 1; index < cursors.length; index++) {
        const other = cursors[index]!;
        if (compareRows(other.segment, other.row, next.segment, next.row) < 0) next = other;
      }
      if (next.segment.time[next.row]! >= time) return;
      onHit(next.segment, next.row);
      if (++next.row === next.segment.length) cursors.splice(cursors.indexOf(next), 1);
    }
  }
  for (const segment of segments) {
    goOnUntil(Math.min(segment.time[0]!, span.to));
    const row = rowsBefore(segment, span.from);
    if (row < segment.length) cursors.push({ segment, row });
  }
  goOnUntil(span.to);
}
