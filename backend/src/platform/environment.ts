import { existsSync, readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';
import { OperatorError } from './operator-error';
import type { Environment } from './setting-reader';

/** The process's own variables win over the file's. */
export function readEnvironment(envFile?: string): Environment {
  if (!envFile && !existsSync('.env')) return process.env;
  const file = envFile ?? '.env';
  try {
    // Windows editors start a file with a byte order mark, which would hide its first setting.
    return { ...parseEnv(readFileSync(file, 'utf8').replace(/^\uFEFF/, '')), ...process.env };
  } catch (error) {
    throw new OperatorError(`The settings file ${file} cannot be read (${(error as NodeJS.ErrnoException).code}).`);
  }
}
