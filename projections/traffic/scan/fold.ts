import type { Span } from '../calendar';
import { forEachHit } from '../segments/in-order';
import type { Segment } from '../segments/segment';
import type { KnownKeys } from '../settled/known-keys';
import { TableBuilder } from './visit-table';
import { DID, foldHit, newVisitor, type Visitor } from './visitor';

/** Folds the hits of a span into visit tables. `known` knows what the hits before it say of them. */
export function fold(segments: Segment[], span: Span, known: KnownKeys, visitorsBefore: number) {
  const builders: TableBuilder[] = [];
  /** Both by their numbers in `known`. */
  const isCounted = new Uint8Array(known.ids.size + 1);
  const visitors = Array<Visitor | undefined>(known.visitors.size + 1).fill(undefined);
  const room = segments.reduce((sum, { length }) => sum + length, 0);
  let [hits, visitorCount] = [0, visitorsBefore];

  forEachHit(segments, span, (segment, row) => {
    hits++;
    const id = known.ids.find(segment.id, row);
    if (isCounted[id] || known.wasCounted(id)) return;
    isCounted[id] = 1;

    const key = known.visitors.find(segment.visitor, row);
    const visitor = (visitors[key] ??= known.visitorBefore(key) ?? newVisitor(++visitorCount));
    const { did, addedMs } = foldHit(visitor, segment, row);
    if (!(did & (DID.view | DID.click | DID.result)) && addedMs === 0) return;
    if (builders.at(-1)?.isFull ?? true) builders.push(new TableBuilder(room));
    builders.at(-1)!.add(segment, row, visitor, did, addedMs);
  });
  return { tables: builders.map((builder) => builder.finish()), hits, visitorCount, isCounted, visitors };
}

export type Folded = ReturnType<typeof fold>;
