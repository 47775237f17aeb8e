import { isFinal, Refusal } from '@domain/refusal';
import { isDatabaseAway } from '../platform/database';
import { OperatorError } from '../platform/operator-error';
import { EXIT, type Outcome } from './command';

export function failureOf(error: unknown): Outcome {
  const { message: cause, stack = cause } = error instanceof Error ? error : new Error(String(error));
  const message = isDatabaseAway(error) ? `The database went away (${cause}). Please try again.` : cause;
  const isBadInput = isFinal(error);
  // Only a fault in Linkfold itself needs a stack trace.
  const isFault = error instanceof TypeError || error instanceof RangeError || error instanceof ReferenceError;
  const code = error instanceof Refusal ? error.code : error instanceof OperatorError ? 'setup' : 'failed';
  return {
    text: isFault ? stack : message,
    json: { error: { code, message } },
    exitCode: isBadInput ? EXIT.badInput : EXIT.failed,
    toStderr: true,
  };
}

export function print({ text, json, exitCode = EXIT.ok, toStderr }: Outcome, asJson = false): void {
  process.exitCode = exitCode;
  if (asJson && 'error' in json) console.log(JSON.stringify(json));
  const output = asJson && !('error' in json) ? JSON.stringify(json) : text;
  if (toStderr) console.error(output);
  else console.log(output);
}

/** Lines up cells in columns. */
export function layOut(lines: string[][], isNumeric: (column: number) => boolean = () => false): string {
  const widths = (lines[0] ?? []).map((_, column) =>
    lines.reduce((width, line) => Math.max(width, line[column]?.length ?? 0), 0),
  );
  const pad = (cell: string, column: number) => cell[isNumeric(column) ? 'padStart' : 'padEnd'](widths[column] ?? 0);
  return lines.map((line) => line.map(pad).join('  ').trimEnd()).join('\n');
}

/** The command line is in English only. */
export const counted = (count: number, noun: string) =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
