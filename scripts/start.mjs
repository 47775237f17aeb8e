import { createRequire } from 'node:module';
import { installAndBuild } from './lib/prepare.mjs';
import { fromRoot } from './lib/run.mjs';

installAndBuild({ withDevTools: false });
// In this process, so that signals reach the server.
createRequire(import.meta.url)(fromRoot('dist/server/backend/src/main.js'));
