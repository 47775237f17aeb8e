#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';
import { failureOf, print } from './cli/output';
import { createProgram } from './cli/program';
import { keepTicksFast } from './server/keep-ticks-fast';

// Left alone, V8 lets garbage pile up to four times the live heap on a machine with memory to spare.
setFlagsFromString('--heap-growing-percent=80');
// On a busy machine, the main thread would wait for helper threads that have no core.
setFlagsFromString('--no-parallel-scavenge');
keepTicksFast();

const program = createProgram(async (settings) => (await import('./server/serve')).serve(settings));
program.parseAsync().catch((error: unknown) => {
  print(failureOf(error), program.opts<{ json?: boolean }>().json);
  process.exit();
});
