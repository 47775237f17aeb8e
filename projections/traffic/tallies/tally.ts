import type { TableSummary, VisitTable } from '../scan/visit-table';
import type { Settled } from '../settled/settled';

/** Sums a page's tables, which come in the order of time. Questions and answers are plain data, so that they can cross threads. */
export interface Tally<Result> {
  /** Whether it has to be given that settled table. It is always given the unsettled ones. */
  needs(table: TableSummary): boolean;
  add(table: VisitTable): void;
  result(): Result;
}

/** What is known of a page without reading its tables. */
export interface PageFacts extends Pick<Settled, 'totals'> {
  /** The highest of their numbers. */
  visitors: number;
  /** Whether a settled hit has any of these terms. */
  hasTerm(terms: string[]): Promise<boolean>;
}
