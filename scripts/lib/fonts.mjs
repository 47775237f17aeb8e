import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fromRoot } from './run.mjs';

const WEIGHTS = [400, 500, 600, 700];

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(fromRoot(path), 'utf8'));

/**
 * Copies the themes' fonts, which are the @fontsource packages, and describes each file.
 * @returns {Record<string, { file: string, weight: number, unicodeRange: string }[]>}
 */
export function copyFonts() {
  mkdirSync(fromRoot('dist/assets/fonts'), { recursive: true });
  /** @type {[string, string][]} */
  const packages = Object.entries(readJson('package.json').devDependencies);
  return Object.fromEntries(
    packages.filter(([name]) => name.startsWith('@fontsource/')).map(([name, version]) => copyFamily(name, version)),
  );
}

/**
 * @param {string} name
 * @param {string} version
 */
function copyFamily(name, version) {
  const folder = `node_modules/${name}`;
  /** @type {{ id: string, family: string, weights: number[] }} */
  const { id, family, weights } = readJson(`${folder}/metadata.json`);
  /** @type {[string, string][]} */
  const subsets = Object.entries(readJson(`${folder}/unicode.json`));
  writeFileSync(fromRoot(`dist/assets/fonts/${id}-LICENSE.txt`), readFileSync(fromRoot(folder, 'LICENSE')));

  const faces = subsets
    .filter(([subset]) => !['math', 'symbols'].includes(subset))
    .flatMap(([subset, unicodeRange]) =>
      WEIGHTS.filter((weight) => weights.includes(weight)).map((weight) => {
        const file = `fonts/${id}-${subset}-${weight}-${version}.woff2`;
        copyFileSync(fromRoot(folder, `files/${id}-${subset}-${weight}-normal.woff2`), fromRoot('dist/assets', file));
        return { file, weight, unicodeRange };
      }),
    );
  return /** @type {const} */ ([family, faces]);
}
