// The planner's own process. It reads a file from standard input, and sends the server what importing it would do.
import { fstatSync, readSync } from 'node:fs';
import type { ChildMessage } from '@backend/platform/run-child';
import { Refusal } from '@domain/refusal';
import { planFile, type PlannedFile, type PlanRequest } from './plan-file';

async function answer(request: PlanRequest): Promise<ChildMessage<PlannedFile>> {
  // From its start, as an earlier planner may have read the same file.
  const file = Buffer.alloc(fstatSync(0).size);
  readSync(0, file, { position: 0 });
  try {
    return { result: await planFile(file, request) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { refusal: { kind: error.kind, code: error.code, reason: error.reason } };
  }
}

process.once('message', (request: PlanRequest) => void answer(request).then((message) => process.send?.(message)));
