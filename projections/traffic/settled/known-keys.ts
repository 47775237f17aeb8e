import type { Generation } from '@projections/runner/generation';
import { KeyIndex } from '../scan/key-index';
import { rowsBefore } from '../segments/in-order';
import { ID_WORDS, type Segment, VISITOR_WORDS } from '../segments/segment';
import { KeyRuns } from './key-runs';
import type { Settled } from './settled';

const BYTES_PER_SETTLED_VISITOR = 200;

/** The ids and visitors of some unsettled hits, with what the settled ones say of each. None is looked up twice. */
export class KnownKeys {
  readonly ids = new KeyIndex(ID_WORDS);
  readonly visitors = new KeyIndex(VISITOR_WORDS);
  /** By their numbers in the two above. */
  readonly settledIds = new Set<number>();
  readonly settledVisitors = new Map<number, string>();

  constructor(
    private readonly generation: Generation,
    private readonly settled: Settled,
  ) {}

  get bytes(): number {
    return this.ids.bytes + this.visitors.bytes + BYTES_PER_SETTLED_VISITOR * this.settledVisitors.size;
  }

  /** After a failure, it cannot be used again. */
  async learn(segments: Segment[]): Promise<void> {
    const { generation, settled, ids, visitors } = this;
    const [knownIds, knownVisitors] = [ids.size, visitors.size];
    for (const segment of segments) {
      for (let row = rowsBefore(segment, settled.until); row < segment.length; row++) {
        ids.add(segment.id, row);
        visitors.add(segment.visitor, row);
      }
    }
    await Promise.all([
      new KeyRuns(generation, settled, 'ids').lookUp(ids, knownIds, (number) => this.settledIds.add(number)),
      new KeyRuns(generation, settled, 'visitors').lookUp(visitors, knownVisitors, (number, text) =>
        this.settledVisitors.set(number, text),
      ),
    ]);
  }
}
