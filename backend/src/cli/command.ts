import type { Installation } from '../platform/installation';
import type { Progress } from './progress';

export const EXIT = { ok: 0, failed: 1, badInput: 2, differences: 3, interrupted: 130 } as const;

/** What a command has to work with. */
export interface CommandContext extends Installation {
  /** Aborts on Ctrl+C. */
  signal: AbortSignal;
  progress: Progress;
}

/** A command's result, for a person and for `--json`. */
export interface Outcome {
  text: string;
  json: object;
  exitCode?: number;
  /** For a command whose stdout carries data. */
  toStderr?: boolean;
}

/** Opens the installation, does the work and prints its outcome. */
export type Run = (
  work: (context: CommandContext) => Promise<Outcome>,
  options?: { mayCreate: boolean },
) => Promise<void>;
