import type { Generation } from '@projections/runner/generation';
import { KeyIndex } from '../scan/key-index';
import { copyOf, type Visitor, visitorFromText } from '../scan/visitor';
import { rowsBefore } from '../segments/in-order';
import { ID_WORDS, type Segment, VISITOR_WORDS } from '../segments/segment';
import { KeyRuns } from './key-runs';
import type { Settled } from './settled';

const BYTES_PER_VISITOR = 250;

/** The ids and visitors of some unsettled hits, with what earlier hits say of each. None is looked up twice. */
export class KnownKeys {
  readonly ids = new KeyIndex(ID_WORDS);
  readonly visitors = new KeyIndex(VISITOR_WORDS);
  /** These two go by the numbers in the two above. A settled visitor stays text until they are needed. */
  private counted = new Uint8Array();
  private readonly earlier = new Map<number, Visitor | string>();

  constructor(
    private readonly generation: Generation,
    private readonly settled: Settled,
  ) {}

  get bytes(): number {
    return this.ids.bytes + this.visitors.bytes + this.counted.length + BYTES_PER_VISITOR * this.earlier.size;
  }

  wasCounted(id: number): boolean {
    return this.counted[id] === 1;
  }

  /** A copy, for the caller to change. */
  visitorBefore(number: number): Visitor | undefined {
    const visitor = this.earlier.get(number);
    return typeof visitor === 'string' ? visitorFromText(visitor) : visitor && copyOf(visitor);
  }

  /** Takes the outcome of a fold, so that the next can start where it ended. */
  remember({ isCounted, visitors }: { isCounted: Uint8Array; visitors: (Visitor | undefined)[] }): void {
    for (let id = 1; id < isCounted.length; id++) this.counted[id]! |= isCounted[id]!;
    visitors.forEach((visitor, number) => visitor && this.earlier.set(number, visitor));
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
    const counted = new Uint8Array(ids.size + 1);
    counted.set(this.counted);
    this.counted = counted;
    await Promise.all([
      new KeyRuns(generation, settled, 'ids').lookUp(ids, knownIds, (number) => (counted[number] = 1)),
      new KeyRuns(generation, settled, 'visitors').lookUp(visitors, knownVisitors, (number, text) =>
        this.earlier.set(number, text),
      ),
    ]);
  }
}
