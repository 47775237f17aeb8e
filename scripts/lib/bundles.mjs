import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { brotliCompress, gzipSync } from 'node:zlib';
import react from '@vitejs/plugin-react';
import sharp from 'sharp';
import { build } from 'vite';
import { ALIASES } from './aliases.mjs';
import { copyFonts, indexFallbackFonts } from './fonts.mjs';
import { fromRoot } from './run.mjs';

const PUBLIC_PAGE = 'frontend/src/public-page';

/** @type {import('vite').InlineConfig} */
export const SHARED = {
  configFile: false,
  envDir: false,
  publicDir: false,
  root: fromRoot('frontend'),
  logLevel: 'warn',
  resolve: { alias: ALIASES },
};

/**
 * Leaves out the parts of libraries that the app never runs, about 10 KB each when compressed.
 * @type {import('vite').Plugin}
 */
const withoutUnusedParts = {
  name: 'without-unused-parts',
  enforce: 'pre',
  async load(id) {
    // markdown-it's table of HTML entities
    if (/node_modules\/entities\//.test(id)) return 'export const decodeHTMLStrict = (text) => text;';
    // antd's `tooltip.unique` option
    if (id.endsWith('antd/es/tooltip/UniqueProvider/index.js')) return 'export default undefined;';
    if (!id.endsWith('libphonenumber-js/metadata.min.json.js')) return null;
    // How each country prints its numbers. We only parse them.
    const metadata = structuredClone((await import(id)).default);
    for (const plan of [...Object.values(metadata.countries), ...Object.values(metadata.nonGeographic)]) plan[4] = 0;
    return `export default ${JSON.stringify(metadata)};`;
  },
};

/**
 * antd's form context needs one provider. Through the package's index, the first screen would wait for all code of forms.
 * @type {import('vite').Plugin}
 */
const formProviderAlone = {
  name: 'form-provider-alone',
  enforce: 'pre',
  resolveId(source, importer) {
    const isProvider = source === '@rc-component/form' && importer?.endsWith('antd/es/form/context.js');
    return isProvider ? this.resolve(`${source}/es/FormContext`, importer) : null;
  },
};

/**
 * The creators' app. `fonts` is what `bundlePublicPage` gives.
 * @param {ReturnType<typeof copyFonts>} fonts
 * @returns {import('vite').InlineConfig}
 */
export const appConfig = (fonts) => ({
  ...SHARED,
  plugins: [react(), withoutUnusedParts, formProviderAlone],
  define: { FONT_FILES: JSON.stringify(fonts) },
});

/**
 * A module joins the first group that needs it. What only one screen needs stays in that screen's own file.
 * Left alone, the bundler makes a file for each set of screens that share something, and a screen takes 70 requests.
 * @type {import('vite').Rolldown.CodeSplittingGroup[]}
 */
const CHUNKS = [
  { name: 'language', tags: ['$initial'] },
  // antd's catalogues need it, and must not wait for the large file that would have it.
  { name: 'language', test: /picker.es.locale.common/ },
  { name: 'session', test: /start-session\.ts$/ },
  { name: 'start', test: /start-app\.tsx$/ },
  { name: 'page', test: /[\\/](page-preview\.tsx|sample-page\.ts|samples\.ts)$/ },
  { name: 'landing', test: /routes[\\/]landing\.tsx$/ },
  { name: 'builder', test: /[\\/](shell|guard|page-guard|editor)\.tsx$/ },
  { name: 'toasts', test: /toast-host\.tsx$/ },
  { name: 'sign-in', test: /routes[\\/]auth\.tsx$/ },
  { name: 'forms', test: /[\\/](menus|undo-menu|page-switcher|open-sheet|setup|address-bar)\.tsx$/ },
  { name: 'shared', minShareCount: 2 },
];

/** @param {ReturnType<typeof copyFonts>} fonts */
export async function bundleApp(fonts) {
  // Relative addresses, under the <base> that the server fills in, work below any path.
  await build({
    ...appConfig(fonts),
    base: './',
    build: {
      outDir: fromRoot('dist'),
      emptyOutDir: false,
      // The oldest browsers that the app supports. frontend/index.html says so to older ones.
      target: ['chrome111', 'edge111', 'firefox125', 'safari16.4', 'ios16.4'],
      chunkSizeWarningLimit: 700,
      cssCodeSplit: false,
      rolldownOptions: { output: { codeSplitting: { groups: CHUNKS } } },
    },
  });
  const html = readFileSync(fromRoot('dist/index.html'), 'utf8');
  writeFileSync(fromRoot('dist/landing.html'), preloading(html, ['session', 'start', 'landing']));
  writeFileSync(fromRoot('dist/app.html'), preloading(html, ['session', 'start', 'landing', 'page', 'builder']));
  rmSync(fromRoot('dist/index.html'));
}

/**
 * Has the browser ask for these chunks at once, where it would find each only by running the one before.
 * @param {string} html
 * @param {string[]} chunks
 */
function preloading(html, chunks) {
  const files = readdirSync(fromRoot('dist/assets')).filter((file) =>
    chunks.includes(file.replace(/-[\w-]{8}\.js$/, '')),
  );
  const links = files.map((file) => `<link rel="modulepreload" crossorigin href="./assets/${file}">`);
  return html.replace('</head>', `${links.join('')}</head>`);
}

/** Builds what a visitor's browser runs, and lists it for the server. */
export async function bundlePublicPage() {
  const fonts = copyFonts();
  indexFallbackFonts();
  /** @type {Record<string, string>} */
  const scripts = {};
  for (const name of ['tracker', 'player', 'share', 'form', 'copy', 'countdown', 'variant'])
    scripts[name] = await browserScript(`${name}.ts`);
  const liveScript = writeAsset('live', 'js', await browserScript('live.ts'));
  const logo = readFileSync(fromRoot('frontend/icon.svg'), 'utf8');
  const icon = writeAsset('icon', 'svg', logo);
  const touchIcon = icon.replace(/svg$/, 'png');
  await drawTouchIcon(logo).toFile(fromRoot('dist/assets', touchIcon));
  writeFileSync(fromRoot('dist/public-page.json'), JSON.stringify({ scripts, liveScript, icon, touchIcon, fonts }));
  return fonts;
}

/** The renderer is a bundle, so that a server needs no React installed. */
export async function bundleRenderer() {
  await build({
    ...SHARED,
    define: { 'process.env.NODE_ENV': '"production"' },
    ssr: { noExternal: true },
    build: {
      ssr: fromRoot(PUBLIC_PAGE, 'render.tsx'),
      outDir: fromRoot('dist/server', PUBLIC_PAGE),
      emptyOutDir: true,
      rolldownOptions: { output: { format: 'cjs', entryFileNames: 'render.js' } },
    },
  });
}

export async function compressAssets() {
  const names = readdirSync(fromRoot('dist/assets')).filter((file) => /\.(js|css|svg)$/.test(file));
  await Promise.all(
    names.map(async (name) => {
      const file = fromRoot('dist/assets', name);
      const bytes = readFileSync(file);
      writeFileSync(`${file}.gz`, gzipSync(bytes, { level: 9 }));
      writeFileSync(`${file}.br`, await promisify(brotliCompress)(bytes));
    }),
  );
}

/**
 * 180 px square, on a background, as iOS fills what is transparent with black.
 * @param {string} svg
 */
function drawTouchIcon(svg) {
  const [margin, background] = [26, '#f7f4ee'];
  return sharp(Buffer.from(svg), { density: 288 })
    .resize(128)
    .flatten({ background })
    .extend({ top: margin, right: margin, bottom: margin, left: margin, background })
    .png({ palette: true });
}

/** @param {string} entry */
async function browserScript(entry) {
  const input = fromRoot(PUBLIC_PAGE, 'browser', entry);
  const result = await build({
    ...SHARED,
    // Visitors come with older phones than creators do.
    build: {
      write: false,
      target: ['ios15', 'chrome88', 'firefox89'],
      rolldownOptions: { input, output: { format: 'iife' } },
    },
  });
  if (!('output' in result)) throw new Error(`${entry} did not build into one file`);
  return result.output[0].code.trim();
}

/**
 * @param {string} name
 * @param {string} extension
 * @param {string} content
 */
function writeAsset(name, extension, content) {
  const file = `${name}-${createHash('sha256').update(content).digest('hex').slice(0, 8)}.${extension}`;
  mkdirSync(fromRoot('dist/assets'), { recursive: true });
  writeFileSync(fromRoot('dist/assets', file), content);
  return file;
}
