import { chmodSync, rmSync } from 'node:fs';
import { bundleApp, bundlePublicPage, bundleRenderer, compressAssets } from './lib/bundles.mjs';
import { markBuilt, sourceFingerprint } from './lib/freshness.mjs';
import { fromRoot, runTool } from './lib/run.mjs';

// Whatever the caller's is, or a test run would build React's development code into the app.
process.env.NODE_ENV = 'production';

const fingerprint = sourceFingerprint();
rmSync(fromRoot('dist'), { recursive: true, force: true });

runTool('@nestjs/cli/bin/nest.js', ['build']);
chmodSync(fromRoot('dist/server/backend/src/main.js'), 0o755);
await bundleRenderer();
await bundleApp(await bundlePublicPage());
await compressAssets();
markBuilt(fingerprint);
