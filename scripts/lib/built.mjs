import { createRequire } from 'node:module';
import { fromRoot } from './run.mjs';

/**
 * A module of the production build.
 * @param {string} path
 */
export const built = (path) => createRequire(import.meta.url)(fromRoot('dist/server', path));
