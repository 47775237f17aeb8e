import { chmodSync, copyFileSync, rmSync } from 'node:fs';
import { bundleApp, bundlePublicPage, bundleRenderer, compressAssets } from './lib/bundles.mjs';
import { markBuilt, sourceFingerprint } from './lib/freshness.mjs';
import { fromRoot } from './lib/run.mjs';
import { buildServer } from './lib/server.mjs';

// Whatever the caller's is, or a test run would build React's development code into the app.
process.env.NODE_ENV = 'production';

const fingerprint = sourceFingerprint();
rmSync(fromRoot('dist'), { recursive: true, force: true });

await buildServer();
chmodSync(fromRoot('dist/server/backend/src/main.js'), 0o755);
copyFileSync(fromRoot('backend/openapi.generated.json'), fromRoot('dist/openapi.json'));
await bundleRenderer();
await bundleApp(await bundlePublicPage());
await compressAssets();
markBuilt(fingerprint);
