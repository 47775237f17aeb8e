import type { Device, SourceClass } from '../../../domain/api/analytics';
import type { Variant } from '../../../domain/traffic/events';

export type Who = [device: Device, browser: string, system: string, country: string, isDaily: boolean];
export type Arrival = [source: SourceClass, referrer: string, campaign: string];
export type Action = [
  type: 'view' | 'click' | 'leave',
  pageVersion: number,
  linkId: string | null,
  variant: Variant | null,
];

/** Values that many hits share, as JSON, so that each combination is stored and judged once. */
export type Label<Values> = string & { values?: Values };

export const labelOf = <Values>(values: Values): Label<Values> => JSON.stringify(values);
export const valuesOf = <Values>(label: Label<Values>) => JSON.parse(label) as Values;

/** One traffic event of a person, classified. */
export interface Hit {
  /** The tracker's id, in 32 hex digits. A resent report has the same. */
  id: string;
  /** A 96-bit hash, in hex. Among 100 million visitors, the odds that any two share one are under 1 in 10^13. */
  visitor: string;
  /** A 52-bit hash of the view's id, or 0. It is only compared with the same visitor's latest few. */
  view: number;
  time: number;
  /** The event's number in its stream. */
  version: number;
  visibleMs: number;
  who: Label<Who>;
  arrival: Label<Arrival>;
  action: Label<Action>;
}
