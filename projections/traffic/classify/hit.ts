import { type DimensionName, dimensionsIn } from '@domain/traffic/dimensions';
import type { Variant } from '@domain/traffic/events';
import type { ResultType } from '@domain/traffic/results';

type Dimensions = Partial<Record<DimensionName, string>>;

interface Labelled {
  who: Dimensions & { isDaily: boolean };
  arrival: Dimensions;
  action: {
    type: 'view' | 'click' | 'leave' | ResultType;
    pageVersion: number;
    linkId: string | null;
    variant: Variant | null;
    amount?: number | null;
    currency?: string | null;
  };
}

/** A label stores these values in this order. New ones go last, so that the labels of a generation before still read. */
const FIELDS: { [Column in keyof Labelled]: (keyof Labelled[Column])[] } = {
  who: (dimensionsIn('who') as (keyof Labelled['who'])[]).toSpliced(4, 0, 'isDaily'),
  arrival: dimensionsIn('arrival'),
  action: ['type', 'pageVersion', 'linkId', 'variant', 'amount', 'currency'],
};

/** Values that many hits share, as JSON, so that each combination is stored and judged once. */
export type Label = string;

/** Stands for the labels of a visit that was over, and settled, when a hit added to its duration. */
export const NO_LABEL = '[]';

export const labelOf = <Column extends keyof Labelled>(column: Column, values: Labelled[Column]): Label =>
  JSON.stringify(FIELDS[column].map((name) => values[name]));

export function valuesOf<Column extends keyof Labelled>(column: Column, label: Label): Labelled[Column] {
  const [stored, values] = [JSON.parse(label) as never[], {} as Labelled[Column]];
  for (const [index, name] of FIELDS[column].entries()) values[name] = stored[index] as never;
  return values;
}

/** Many times faster than parsing the label. */
export function actionTypeOf(label: Label): Labelled['action']['type'] {
  return COMMON_TYPES.find(([, start]) => label.startsWith(start))?.[0] ?? valuesOf('action', label).type;
}

const COMMON_TYPES = (['view', 'click', 'leave'] as const).map((type) => [type, `["${type}"`] as const);

/** One traffic event of a person, classified. */
export interface Hit {
  /** The tracker's id, in 32 hex digits. A resent report has the same. */
  id: string;
  /** A 96-bit hash, in hex. Among 100 million visitors, the odds that any two share one are under 1 in 10^13. */
  visitor: string;
  /** A 52-bit hash of the view's id, or 0. It is only compared with the same visitor's latest few. */
  view: number;
  time: number;
  /** The event's number in its stream and lane. */
  version: number;
  visibleMs: number;
  who: Label;
  arrival: Label;
  action: Label;
}
