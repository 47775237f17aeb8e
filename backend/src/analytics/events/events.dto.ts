import type { EventLine } from '../../../../domain/log/event-line';

export class EventBody implements EventLine {
  id!: string;
  stream!: string;
  version?: number;
  type!: string;
  time!: string;
  schemaVersion!: number;
  origin?: string;
  data!: Record<string, unknown>;
}
