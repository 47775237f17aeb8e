import { spawn } from 'node:child_process';
import { copyFileSync, readFileSync, rmSync, watch, writeFileSync } from 'node:fs';
import { install } from './lib/prepare.mjs';
import { fromRoot, ROOT } from './lib/run.mjs';

install({ withDevTools: true });
const { createServer } = await import('vite');
const { appConfig, bundlePublicPage, bundleRenderer } = await import('./lib/bundles.mjs');
const { watchServer } = await import('./lib/server.mjs');

const port = Number(process.env.PORT ?? 3000);
const apiPort = port + 1;

rmSync(fromRoot('dist'), { recursive: true, force: true });
const fonts = await bundlePublicPage();
copyFileSync(fromRoot('backend/openapi.generated.json'), fromRoot('dist/openapi.json'));
for (const file of ['app.html', 'landing.html'])
  writeFileSync(fromRoot('dist', file), `In development, the app is at http://localhost:${port}`);

// Vite serves the app with hot reload, and passes everything else to the server.
const toServer = { target: `http://127.0.0.1:${apiPort}`, ws: true };
/** @type {string[]} */
const serverPaths = JSON.parse(readFileSync(fromRoot('scripts/lib/server-paths.json'), 'utf8'));
const proxy = Object.fromEntries(serverPaths.map((pattern) => [pattern, toServer]));
const vite = await createServer({ ...appConfig(fonts), server: { port, strictPort: true, proxy } });
await vite.listen();

// Node restarts the server whenever it has been built again.
const rebundle = () => Promise.all([bundlePublicPage(), bundleRenderer()]).catch(console.error);
watch(fromRoot('frontend/src/public-page'), { recursive: true }, () => void rebundle());
await bundleRenderer();
await watchServer();
const server = spawn(process.execPath, ['--watch', '--watch-preserve-output', 'dist/server/backend/src/main.js'], {
  cwd: ROOT,
  stdio: 'inherit',
  env: { ...process.env, PORT: String(apiPort), HOST: '127.0.0.1', PUBLIC_URL: `http://localhost:${port}` },
});
for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM'])) process.on(signal, () => server.kill(signal));
server.on('exit', (code) => process.exit(code ?? 0));
