import type { INestApplicationContext } from '@nestjs/common';
import type { Installation } from '../platform/installation';
import type { Progress } from './progress';

export const EXIT = { ok: 0, failed: 1, badInput: 2, differences: 3, interrupted: 130 } as const;

/** What a command has to work with. */
export interface CommandContext extends Installation {
  /** Aborts on Ctrl+C. */
  signal: AbortSignal;
  progress: Progress;
}

/** For a command that uses the server's own providers. */
export interface ServiceContext extends CommandContext {
  services: INestApplicationContext;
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
export type Run<Context = CommandContext> = (
  work: (context: Context) => Promise<Outcome>,
  options?: { mayCreate: boolean },
) => Promise<void>;
