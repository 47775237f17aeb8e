import pLimit from 'p-limit';
import { LogUnavailable, type Position } from '@domain/log/event-log';
import { pause } from '@projections/support/pause';
import type { Connection, Node } from './connection';
import { comparePositions } from './records';

const FIRST_POLL_MS = 20;
const LONGEST_POLL_MS = 5000;
/** A node may need four runs: to finish an interrupted one, reach an old scavenge point, make a new one, and confirm it. */
const MOST_RUNS = 4;
const ALREADY_RUNNING = 400;

interface LastRun {
  scavengeId?: string;
  scavengeResult: 'Unknown' | 'InProgress' | 'Success' | 'Stopped' | 'Errored';
}

/**
 * A scavenge clears one node's disk, and only up to a scavenge point: a mark in the log. A node resumes an
 * interrupted run at that run's point, else takes the latest point if it has not reached it, else makes one.
 * So neither a start nor a success says that a given tombstone was acted on.
 */
export class Scavenger {
  private readonly inTurn = pLimit(1);
  private wanted?: Position;
  private reached?: Position;

  constructor(
    private readonly connection: Connection,
    private readonly latestPoint: () => Promise<Position | undefined>,
    private readonly closed: AbortSignal,
  ) {}

  /** Resolves once every node has scavenged past a position. Callers that wait together share one round. */
  pass(position: Position): Promise<void> {
    if (isAfter(position, this.wanted)) this.wanted = position;
    return this.inTurn(async () => {
      if (!isAfter(position, this.reached)) return;
      const { wanted = position } = this;
      const nodes = await this.connection.nodes();
      for (const node of nodes) await this.passOn(node, nodes, wanted);
      this.reached = wanted;
    });
  }

  private async passOn(node: Node, nodes: Node[], position: Position): Promise<void> {
    let successSincePoint: string | undefined;

    for (let runs = 0; ;) {
      // Nodes that run together race for the point.
      await this.untilIdle(nodes);
      const point = await this.latestPoint();
      const { scavengeId, scavengeResult } = await this.lastRun(node);
      if (scavengeResult === 'InProgress') continue;

      if (scavengeResult === 'Success' && point && isAfter(point, position)) {
        // A lone node made the point itself. Any other is sure to have taken it only in a run that began after this.
        if (nodes.length === 1 || (successSincePoint && successSincePoint !== scavengeId)) return;
        successSincePoint = scavengeId;
      }
      if (runs > 0 && scavengeResult !== 'Success')
        throw failure(node, `did not finish a scavenge (${scavengeResult})`);
      if (runs === MOST_RUNS) throw failure(node, 'scavenges, but not as far as the erasure');
      if (await this.start(node)) runs++;
      else await pause(LONGEST_POLL_MS / 10, this.closed);
    }
  }

  private async untilIdle(nodes: Node[]): Promise<void> {
    for (let restMs = FIRST_POLL_MS; ; restMs = Math.min(1.5 * restMs, LONGEST_POLL_MS)) {
      if (this.closed.aborted) throw new LogUnavailable('The log is closed');
      const runs = await Promise.all(nodes.map((node) => this.lastRun(node)));
      if (runs.every(({ scavengeResult }) => scavengeResult !== 'InProgress')) return;
      await pause(restMs, this.closed);
    }
  }

  private lastRun(node: Node): Promise<LastRun> {
    return this.connection.getJson(node, '/admin/scavenge/last');
  }

  /** False if someone else was first. */
  private async start(node: Node): Promise<boolean> {
    const { status, body } = await this.connection.http(node, 'POST', '/admin/scavenge');
    if (status === 200 || status === ALREADY_RUNNING) return status === 200;
    throw failure(node, `did not start a scavenge (status ${status}: ${body})`);
  }
}

const isAfter = (position: Position, other?: Position) => !other || comparePositions(position, other) > 0;

const failure = ({ address, port }: Node, what: string) => new LogUnavailable(`${address}:${port} ${what}`);
