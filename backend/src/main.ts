#!/usr/bin/env node
import { failureOf, print } from './cli/output';
import { createProgram } from './cli/program';

createProgram()
  .parseAsync()
  .catch((error: unknown) => {
    print(failureOf(error));
    process.exit();
  });
