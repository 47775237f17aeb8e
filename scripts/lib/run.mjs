import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** @param {string[]} parts */
export const fromRoot = (...parts) => join(ROOT, ...parts);

/**
 * Runs a program in the project's folder, and ends this process too if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function run(program, args, options) {
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', ...options });
  if (error) console.error(error.message);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * @param {string} script A path under node_modules.
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions & { nodeFlags?: string[] }} [options]
 */
export function runTool(script, args, { nodeFlags = [], ...options } = {}) {
  run(process.execPath, [...nodeFlags, fromRoot('node_modules', script), ...args], options);
}
