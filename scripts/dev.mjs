import { spawn } from 'node:child_process';
import { rmSync, watch, writeFileSync } from 'node:fs';
import { install } from './lib/prepare.mjs';
import { fromRoot, ROOT } from './lib/run.mjs';

install({ withDevTools: true });
const { createServer } = await import('vite');
const { appConfig, bundlePublicPage } = await import('./lib/bundles.mjs');

const port = Number(process.env.PORT ?? 3000);
const apiPort = port + 1;

rmSync(fromRoot('dist'), { recursive: true, force: true });
const fonts = await bundlePublicPage();
writeFileSync(fromRoot('dist/app.html'), `In development, the app is at http://localhost:${port}`);

// Vite serves the app with hot reload, and passes everything else to the server.
const proxy = {
  '^/(api|mcp|oauth|\\.well-known|u|live|pictures|assets|health|socket\\.io)(/|\\?|$)': {
    target: `http://127.0.0.1:${apiPort}`,
    ws: true,
  },
};
const vite = await createServer({ ...appConfig(fonts), server: { port, strictPort: true, proxy } });
await vite.listen();

// Nest restarts the server when its sources change. The compiler does not see the browser scripts.
watch(fromRoot('frontend/src/public-page/browser'), () => void bundlePublicPage().catch(console.error));
const nestArgs = ['start', '--watch', '--preserveWatchOutput', '--no-shell'];
const server = spawn(process.execPath, [fromRoot('node_modules/@nestjs/cli/bin/nest.js'), ...nestArgs], {
  cwd: ROOT,
  stdio: 'inherit',
  env: { ...process.env, PORT: String(apiPort), HOST: '127.0.0.1', PUBLIC_URL: `http://localhost:${port}` },
});
for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM'])) process.on(signal, () => server.kill(signal));
server.on('exit', (code) => process.exit(code ?? 0));
