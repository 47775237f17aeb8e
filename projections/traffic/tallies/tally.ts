import { History } from '../scan/history';

/** Sums one history, or the parts of one. Questions and answers are plain data, so that they can cross threads. */
export interface Tally<Result> {
  add(history: History): void;
  result(): Result;
}
