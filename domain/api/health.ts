export interface ProjectionStatus {
  name: string;
  /** While `rebuilding`, an earlier version's read model serves. While `building`, none does. */
  state: 'running' | 'rebuilding' | 'building' | 'stalled' | 'stopped';
  /** How long the oldest event that it has yet to handle has been waiting. */
  lagMs: number;
  error?: string;
}

export interface Health {
  status: 'ok' | 'unavailable';
  projections: ProjectionStatus[];
  /** Says that the disk is full, from just before writes begin to fail. */
  error?: string;
}
