import type { VisitTable } from '../scan/visit-table';

/** Sums one table, or the parts of one. Questions and answers are plain data, so that they can cross threads. */
export interface Tally<Result> {
  add(table: VisitTable): void;
  result(): Result;
}
