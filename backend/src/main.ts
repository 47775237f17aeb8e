#!/usr/bin/env node
import { createProgram } from './cli/program';
import { OperatorError } from './installation/operator-error';

createProgram()
  .parseAsync()
  .catch((error: unknown) => {
    console.error(error instanceof OperatorError ? error.message : error);
    process.exit(1);
  });
