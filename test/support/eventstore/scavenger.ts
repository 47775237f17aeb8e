import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { systemEvent, type Store } from './store';

const POINTS = '$scavengePoints';
const STEP_MS = 15;

/**
 * One node's scavenges, as the server's Scavenger.cs runs them. Each goes up to a point in the log: that of
 * an interrupted run, else the latest if this node has not reached it, else a new one.
 */
export class Scavenger {
  last: { scavengeId?: string; scavengeResult: string } = { scavengeResult: 'Unknown' };
  results = [];
  /** Keeps a run from finishing, as a large database would. */
  isSlow = false;
  /** The point of a run that has not finished. It survives a restart. */
  unfinished;
  private finished;

  constructor(private node: { store: Store; leader: { store: Store } }) {}

  get isRunning() {
    return this.last.scavengeResult === 'InProgress';
  }

  start() {
    const run = (this.last = { scavengeId: randomUUID(), scavengeResult: 'InProgress' });
    const isCurrent = () => this.last === run && this.isRunning;
    void this.choosePoint().then(async (point) => {
      if (point === 'conflict') return this.end('Errored');
      this.unfinished = point;
      do await setTimeout(STEP_MS, undefined, { ref: false });
      while (this.isSlow && isCurrent());
      if (!isCurrent()) return;
      this.node.store.scavengeTo(point.position);
      [this.finished, this.unfinished] = [point, undefined];
      this.end('Success');
    });
    return { scavengeId: run.scavengeId };
  }

  /** `Stopped` by an operator, `Errored`, or `Unknown` after a restart. */
  end(result) {
    this.last = { ...(result !== 'Unknown' && this.last), scavengeResult: result };
    this.results.push(result);
  }

  private async choosePoint() {
    if (this.unfinished) return this.unfinished;
    const latest = this.node.store.streams.get(POINTS)?.at(-1);
    if (latest !== this.finished) return latest;
    // Of two nodes that get here together, one loses.
    await setTimeout(STEP_MS);
    return this.node.leader.store.append(POINTS, [systemEvent('$scavengePoint')], latest?.revision ?? -1);
  }
}
