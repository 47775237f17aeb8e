// npm runs this for `npm pack` and an install from git, but also for an install without the tools that build.
import { existsSync } from 'node:fs';
import { isBuilt } from './lib/freshness.mjs';
import { build } from './lib/prepare.mjs';
import { fromRoot } from './lib/run.mjs';

if (existsSync(fromRoot('node_modules/vite')) && !isBuilt()) build();
