import { blockIdOf } from '@domain/blocks/parts';
import { DIMENSIONS, dimensionsIn, type FilterName } from '@domain/traffic/dimensions';
import { type Label, NO_LABEL, valuesOf } from '../classify/hit';
import type { VisitTable } from '../scan/visit-table';
import type { Visit } from '../scan/visitor';
import { TrafficBeingBuilt } from '../traffic-source';

/** For each filter that is set, the values that it accepts. A block's id stands for all of its parts. */
export type Criteria = Partial<Record<FilterName, string[]>>;

type Column = 'who' | 'arrival' | 'action';
const FILTERS_IN: Record<Column, FilterName[]> = {
  who: dimensionsIn('who'),
  arrival: dimensionsIn('arrival'),
  action: ['linkId'],
};

/** A filter and a value, spelt so that equal text is a match. */
function termOf(name: string, value: string): string {
  const isExact = name === 'linkId' || DIMENSIONS[name as keyof typeof DIMENSIONS].isTag;
  return `${name} ${isExact ? value : value.toLowerCase()}`;
}

/** Those that a hit's value answers to. */
export const termsOf = (name: string, value: string) =>
  name === 'linkId' ? [termOf(name, value), termOf(name, blockIdOf(value))] : [termOf(name, value)];

export const wantedTerms = (criteria: Criteria) =>
  new Map(
    Object.entries(criteria).map(([name, values]) => [name as FilterName, values.map((each) => termOf(name, each))]),
  );

/** Says what filters keep. It judges each label once. */
export class Selection {
  private readonly wanted: Map<FilterName, string[]>;
  private readonly verdicts = {
    who: new Map<Label, boolean>(),
    arrival: new Map<Label, boolean>(),
    action: new Map<Label, boolean>(),
  };
  /** For new visits, and then for returning ones. */
  private readonly comebacks: Uint8Array;

  constructor(criteria: Criteria) {
    this.wanted = wantedTerms(criteria);
    this.comebacks = Uint8Array.from(['new', 'returning'], (type) => Number(criteria.visitor?.includes(type) ?? true));
  }

  /** A 1 or a 0 for each of a table's labels. */
  of({ whos, arrivals, actions }: VisitTable) {
    const flags = (column: Column, labels: Label[]) =>
      FILTERS_IN[column].some((name) => this.wanted.has(name))
        ? Uint8Array.from(labels, (label) => Number(this.keeps(column, label)))
        : new Uint8Array(labels.length).fill(1);
    const { comebacks } = this;
    return {
      whos: flags('who', whos),
      arrivals: flags('arrival', arrivals),
      actions: flags('action', actions),
      comebacks,
    };
  }

  keepsVisit({ who, arrival, isReturning }: Visit): boolean {
    return this.comebacks[Number(isReturning)] === 1 && this.keeps('who', who) && this.keeps('arrival', arrival);
  }

  keeps(column: Column, label: Label): boolean {
    let isKept = this.verdicts[column].get(label);
    if (isKept === undefined) this.verdicts[column].set(label, (isKept = this.judge(column, label)));
    return isKept;
  }

  private judge(column: Column, label: Label): boolean {
    if (label === NO_LABEL) return false;
    const values: Partial<Record<FilterName, string | null>> = valuesOf(column, label);
    return FILTERS_IN[column].every((name) => {
      const wanted = this.wanted.get(name);
      // An earlier version classified this hit, and did not know the dimension.
      if (wanted && values[name] === undefined) throw new TrafficBeingBuilt(undefined);
      return !wanted || termsOf(name, values[name] ?? '').some((term) => wanted.includes(term));
    });
  }
}

export type Kept = ReturnType<Selection['of']>;
