#!/usr/bin/env node
import { failureOf, print } from './cli/output';
import { createProgram } from './cli/program';

const program = createProgram();
program.parseAsync().catch((error: unknown) => {
  print(failureOf(error), program.opts<{ json?: boolean }>().json);
  process.exit();
});
