import { readdirSync } from 'node:fs';
import { build } from 'vite';
import { ALIASES } from './aliases.mjs';
import { SHARED } from './bundles.mjs';
import { fromRoot, ROOT } from './run.mjs';

const RENDERER = fromRoot('frontend/src/public-page/render.js');

const sources = () =>
  ['backend', 'domain', 'projections'].flatMap((folder) =>
    readdirSync(fromRoot(folder), { recursive: true, encoding: 'utf8' })
      .filter((file) => /(?<!\.test|\.d)\.ts$/.test(file))
      .map((file) => fromRoot(folder, file)),
  );

/**
 * Compiles each source file to one of its own, which child processes and threads can start. It checks no types.
 * @param {import('vite').BuildEnvironmentOptions} [options]
 */
export const buildServer = (options) =>
  build({
    ...SHARED,
    root: ROOT,
    ssr: { external: true },
    resolve: { alias: { '@frontend/public-page/render': RENDERER, ...ALIASES } },
    build: {
      ssr: true,
      target: 'node20',
      outDir: fromRoot('dist/server'),
      emptyOutDir: false,
      sourcemap: true,
      rolldownOptions: {
        input: sources(),
        // `bundleRenderer` builds it, together with React.
        external: [RENDERER],
        makeAbsoluteExternalsRelative: true,
        output: {
          format: 'cjs',
          strict: true,
          preserveModules: true,
          preserveModulesRoot: ROOT,
          entryFileNames: '[name].js',
          dynamicImportInCjs: false,
        },
      },
      ...options,
    },
  });

/** Resolves after the first build. */
export async function watchServer() {
  const watcher = /** @type {import('vite').Rolldown.RolldownWatcher} */ (await buildServer({ watch: {} }));
  await new Promise((resolve) => watcher.on('event', ({ code }) => void (code === 'END' && resolve(code))));
}
