// npm test                     everything
// npm test -- jest [args]      unit and integration tests
// npm test -- browser [args]   Playwright
import { findChromium } from './lib/chromium.mjs';
import { installAndBuild } from './lib/prepare.mjs';
import { runTool } from './lib/run.mjs';

const [only, ...args] = process.argv.slice(2);
if (only && only !== 'jest' && only !== 'browser') {
  console.error(`Unknown kind of test "${only}". Use "jest" or "browser", then that runner's own arguments.`);
  process.exit(1);
}

installAndBuild({ withDevTools: true });
if (only !== 'browser') runTool('jest/bin/jest.js', args);
if (only !== 'jest') {
  runTool('@playwright/test/cli.js', ['test', ...args], {
    env: { ...process.env, CHROMIUM_PATH: await findChromium() },
  });
}
