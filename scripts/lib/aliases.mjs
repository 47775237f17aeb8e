import { readFileSync } from 'node:fs';
import { fromRoot } from './run.mjs';

/** @type {Record<string, [string]>} */
export const PATHS = JSON.parse(readFileSync(fromRoot('tsconfig.json'), 'utf8')).compilerOptions.paths;

/** The folder that each alias of tsconfig.json stands for, as in `@domain/page/page`. */
export const ALIASES = Object.fromEntries(
  Object.entries(PATHS).map(([alias, [folder]]) => [alias.replace('/*', ''), fromRoot(folder.replace('/*', ''))]),
);
