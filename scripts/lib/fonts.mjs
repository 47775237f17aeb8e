import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { openSync } from 'fontkit';
import { fromRoot } from './run.mjs';

const WEIGHTS = [400, 500, 600, 700];
/** A display face sets only headings, so it comes in the one weight that suits it, and is listed as bold. */
const DISPLAY_WEIGHTS = new Map([
  ['fraunces', 600],
  ['oswald', 600],
  ['playfair-display', 500],
  ['space-mono', 700],
  ['unbounded', 600],
  ['zilla-slab', 700],
]);
/** The stand-ins in frontend/src/public-page/font-faces.ts were measured with the same text. */
const SAMPLE = 'Listen to the new single, get tickets for the spring tour and join my mailing list. Shop Prints';

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(fromRoot(path), 'utf8'));

/** @param {string} path */
const openFont = (path) => /** @type {import('fontkit').Font} */ (openSync(fromRoot(path)));

/**
 * Copies the themes' fonts, which are the @fontsource packages among the devDependencies, and describes each file.
 * @returns {Record<string, { file: string, weight: number, unicodeRange: string, metrics?: object }[]>}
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
  copyFileSync(fromRoot(folder, 'LICENSE'), fromRoot(`dist/assets/fonts/${id}-LICENSE.txt`));

  const displayWeight = DISPLAY_WEIGHTS.get(id);
  const copied = displayWeight ? [displayWeight] : WEIGHTS.filter((weight) => weights.includes(weight));
  const faces = subsets
    .filter(([subset]) => !['math', 'symbols'].includes(subset))
    .flatMap(([subset, unicodeRange]) =>
      copied.map((weight) => {
        const file = `fonts/${id}-${subset}-${weight}-${version}.woff2`;
        copyFileSync(fromRoot(folder, `files/${id}-${subset}-${weight}-normal.woff2`), fromRoot('dist/assets', file));
        return {
          file,
          weight: displayWeight ? 700 : weight,
          unicodeRange,
          metrics: subset === 'latin' ? metricsOf(`dist/assets/${file}`) : undefined,
        };
      }),
    );
  return /** @type {const} */ ([family, faces]);
}

/** @param {string} path */
function metricsOf(path) {
  const font = openFont(path);
  /** @param {number} units */
  const inEm = (units) => Number((units / font.unitsPerEm).toFixed(3));
  const [text, capitals] = [SAMPLE, SAMPLE.toUpperCase()].map((sample) => inEm(font.layout(sample).advanceWidth));
  return { text, capitals, ascent: inEm(font.ascent), descent: inEm(-font.descent) };
}

/**
 * Lists which characters each file of the share image's fallback fonts has. They are the Noto packages among
 * the dependencies, and the emoji. The server reads them where they are installed, so none is copied.
 */
export function indexFallbackFonts() {
  const base = '@fontsource-variable/noto-sans';
  const scripts = Object.keys(readJson('package.json').dependencies).filter(
    (name) => name.includes('/noto-') && name !== base,
  );
  /** @param {string} file */
  const describe = (file) => {
    const font = openFont(`node_modules/${file}`);
    return {
      file,
      characters: String.fromCodePoint(...font.characterSet.filter((code) => font.hasGlyphForCodePoint(code))),
    };
  };
  /** @param {string} name */
  const familyOf = (name) =>
    readdirSync(fromRoot('node_modules', name, 'files'))
      .filter((file) => /-(wght|400)-normal\.woff2$/.test(file))
      .sort()
      .map((file) => describe(`${name}/files/${file}`));

  const common = [familyOf(base), [describe('twemoji-colr-font/twemoji.woff2')]];
  writeFileSync(fromRoot('dist/fallback-fonts.json'), JSON.stringify({ common, scripts: scripts.map(familyOf) }));
}
