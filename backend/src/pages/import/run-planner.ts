import type { FileHandle } from 'node:fs/promises';
import { join } from 'node:path';
import { runChild } from '@backend/platform/run-child';
import { unreadable } from '@domain/import/incoming';
import { msg } from '@domain/messages/import.generated';
import type { PlannedFile, PlanRequest } from './plan-file';

const HEAP_LIMITS = ['--max-old-space-size=112', '--max-semi-space-size=4'];

export const runPlanner = (file: FileHandle, request: PlanRequest) =>
  runChild<PlannedFile>({
    script: join(__dirname, 'planner-main.js'),
    file,
    request,
    execArgv: HEAP_LIMITS,
    whenTooSlow: () => unreadable(msg.tooSlow()),
    whenOutOfMemory: () => unreadable(msg.outOfMemory()),
  });
