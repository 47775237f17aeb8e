import type { ClientSession, Document } from 'mongodb';
import { isSame } from '@domain/changes';
import type { Position } from '@domain/log/event-log';
import { cutoffsIn, erasuresIn } from '../erasures';
import { type Checkpoint, checkpoints, ReadModelNotReady } from '../runner/checkpoint';
import { Generation } from '../runner/generation';
import { positionsOf } from '../runner/lanes';
import { fill, type Projection, type Watch } from '../runner/projection';
import type { Projector } from '../runner/projector';
import { withScratchGeneration } from './scratch';

const EXAMPLES_KEPT = 10;
const MAX_ATTEMPTS = 3;

export interface Difference {
  collection: string;
  id: string;
  /** Null where the document is missing. */
  live: Document | null;
  rebuilt: Document | null;
}

export interface Verdict {
  projection: string;
  /** That of each lane with events, with spaces between them. */
  position: Position | null;
  documents: number;
  differences: number;
  examples: Difference[];
}

/** Rebuilds aside, and compares with a snapshot of the serving read model at the very same position. */
export async function verify(projection: Projection, watch: Watch): Promise<Verdict> {
  for (let attempt = 1; attempt <= MAX_ATTEMPTS; attempt++) {
    const verdict = await withScratchGeneration(projection.db, projection.projector, (twin) =>
      attemptWith(twin, projection, watch),
    );
    if (verdict) return verdict;
  }
  throw new ReadModelNotReady(`The ${projection.projector.name} read model kept being replayed during the check`);
}

async function attemptWith(twin: Generation, projection: Projection, watch: Watch): Promise<Verdict | undefined> {
  const { db, projector } = projection;
  const start = await readCheckpoint(projection);
  const live = new Generation(db, projector, start.generation);

  // The long part comes first, as MongoDB keeps a snapshot for only five minutes.
  const after = await fill(projection, twin, { after: new Map(), until: await positionsOf(start, live) }, watch);

  return db.client.withSession({ snapshot: true }, async (session) => {
    const now = await readCheckpoint(projection, session);
    if (now.generation !== start.generation || now.pageSwitches !== start.pageSwitches) return undefined;
    const until = await positionsOf(now, live, session);
    await fill(projection, twin, { after, until }, watch);
    const position = [...until.values()].filter(Boolean).join(' ') || null;

    const erasing = [
      ...(await erasuresIn(db).distinct('_id', { isPending: true }, { session })),
      ...(await cutoffsIn(db).distinct('_id', { isPending: true }, { session })),
    ];
    const isCompared = (id: string) => !erasing.some((pageId) => id.startsWith(pageId));
    const verdict: Verdict = { projection: projector.name, position, documents: 0, differences: 0, examples: [] };
    for (const [collection, read] of Object.entries(projector.comparable ?? asStored(projector))) {
      for await (const pair of pairs(collection, read(live, session), read(twin))) {
        watch.signal?.throwIfAborted();
        if (!isCompared(pair.id)) continue;
        verdict.documents++;
        if (isSame(pair.live, pair.rebuilt)) continue;
        if (verdict.differences++ < EXAMPLES_KEPT) verdict.examples.push(pair);
      }
    }
    return verdict;
  });
}

async function readCheckpoint(
  { db, projector }: Projection,
  session?: ClientSession,
): Promise<Checkpoint & { generation: string }> {
  const filter = { _id: projector.name, projectorVersion: projector.version };
  const checkpoint = await checkpoints(db).findOne(filter, session ? { session } : { readConcern: 'majority' });
  if (!checkpoint?.generation)
    throw new ReadModelNotReady(`The ${projector.name} read model has not been built by this version`);
  return { ...checkpoint, generation: checkpoint.generation };
}

function asStored({ collections }: Projector): Required<Projector>['comparable'] {
  return Object.fromEntries(
    Object.keys(collections).map((name) => [
      name,
      (generation, session) =>
        generation.collection<{ _id: string }>(name).find({}, { session }).sort('_id').batchSize(5000),
    ]),
  );
}

type Documents = AsyncIterable<{ _id: string }>;

/** Walks both sides in the order of their ids. */
async function* pairs(collection: string, live: Documents, rebuilt: Documents): AsyncIterable<Difference> {
  const [left, right] = [live[Symbol.asyncIterator](), rebuilt[Symbol.asyncIterator]()];
  const next = (side: typeof left) => side.next().then((step) => (step.done ? null : step.value));
  try {
    let [a, b] = [await next(left), await next(right)];
    while (a ?? b) {
      // MongoDB orders by UTF-8 bytes, which JavaScript's < does not.
      const order =
        a && b ? (a._id === b._id ? 0 : Buffer.compare(Buffer.from(a._id), Buffer.from(b._id))) : a ? -1 : 1;
      yield {
        collection,
        id: (order <= 0 ? a : b)?._id ?? '',
        live: order <= 0 ? a : null,
        rebuilt: order >= 0 ? b : null,
      };
      if (order <= 0) a = await next(left);
      if (order >= 0) b = await next(right);
    }
  } finally {
    await Promise.all([left.return?.(), right.return?.()]);
  }
}
