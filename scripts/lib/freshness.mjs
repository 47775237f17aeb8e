import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { fromRoot } from './run.mjs';

const BUILD_FOLDERS = ['domain', 'projections', 'backend', 'frontend', 'scripts'];
const BUILD_FILES = ['package-lock.json', 'tsconfig.json'];
const STAMP = fromRoot('dist/built-from');

/**
 * @param {string} file
 * @returns {Record<string, { version: string, dev?: boolean, optional?: boolean, devOptional?: boolean }>}
 */
function packagesIn(file) {
  return existsSync(fromRoot(file)) ? JSON.parse(readFileSync(fromRoot(file), 'utf8')).packages : {};
}

/** @param {{ withDevTools: boolean }} needs */
export function isInstalled({ withDevTools }) {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(([path, { version, dev, optional, devOptional }]) => {
    const isNeeded = path !== '' && !optional && (withDevTools || !(dev || devOptional));
    return !isNeeded || installed[path]?.version === version;
  });
}

/** Of content, not times, which a checkout or a copy changes. */
export function sourceFingerprint() {
  const inFolders = BUILD_FOLDERS.flatMap((folder) =>
    readdirSync(fromRoot(folder), { recursive: true, encoding: 'utf8' }).map((file) => `${folder}/${file}`),
  );
  const hash = createHash('sha256');
  for (const file of [...BUILD_FILES, ...inFolders].sort()) {
    if (/\.test\.tsx?$/.test(file) || !statSync(fromRoot(file)).isFile()) continue;
    hash.update(file).update(readFileSync(fromRoot(file)));
  }
  return hash.digest('hex');
}

export const isBuilt = () => existsSync(STAMP) && readFileSync(STAMP, 'utf8') === sourceFingerprint();

/** @param {string} fingerprint */
export const markBuilt = (fingerprint) => writeFileSync(STAMP, fingerprint);
