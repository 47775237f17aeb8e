import type { ClientSession } from 'mongodb';
import type { EventLog, Lane, Position } from '@domain/log/event-log';
import type { Checkpoint } from './checkpoint';
import type { Generation } from './generation';
import type { Projector } from './projector';

type Follower = Pick<Projector, 'category'>;

/** A place in each lane, by its number. A lane that is left out is at its start. */
export type Positions = Map<number, Position | null>;

export const hasLanes = ({ category }: Follower) => category === 'traffic';

/** The main sequence, and then any other lanes that hold the follower's events. */
export const lanesFor = (log: EventLog, follower: Follower): Promise<Lane[]> =>
  hasLanes(follower) ? log.lanes() : Promise.resolve([log]);

/** One for each lane but the main sequence, under its number. They go with their generation, so a rebuild has its own. */
export const laneCheckpoints = (generation: Generation) => generation.collection<Checkpoint>('lanes');

export async function headsOf(lanes: Lane[]): Promise<Positions> {
  return new Map(await Promise.all(lanes.map(async (lane) => [lane.number, await lane.head()] as const)));
}

/** How far the serving generation has come. `main` is its projector's checkpoint. */
export async function positionsOf(
  main: Pick<Checkpoint, 'position'>,
  generation: Generation,
  session?: ClientSession,
): Promise<Positions> {
  const options = session ? { session } : ({ readConcern: 'majority' } as const);
  const others = await laneCheckpoints(generation).find({}, options).toArray();
  return new Map([[0, main.position], ...others.map(({ _id, position }) => [Number(_id), position] as const)]);
}

export function isAtOrBefore(lane: Lane, position: Position, positions: Positions): boolean {
  const bound = positions.get(lane.number);
  return Boolean(bound && lane.compare(position, bound) <= 0);
}

/** How many events there are to follow, for progress bars. Undefined where the log cannot tell. */
export async function estimateFor(log: EventLog, follower: Follower): Promise<number | undefined> {
  const counts = await Promise.all((await lanesFor(log, follower)).map((lane) => lane.estimate(follower.category)));
  return counts.reduce((sum, count) => (count === undefined ? count : (sum ?? 0) + count));
}
