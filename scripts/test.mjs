// npm test                     everything, with a quick case of each long run
// npm test -- jest [args]      unit and integration tests
// npm test -- browser [args]   Playwright
// npm run test:full [-- ...]   the same, with the long crash, cluster and matrix runs
import { findChromium } from './lib/chromium.mjs';
import { installAndBuild } from './lib/prepare.mjs';
import { runTool } from './lib/run.mjs';
import { jestReportArguments, printSlowestFiles } from './lib/test-times.mjs';

const given = process.argv.slice(2);
if (given[0] === 'full') process.env.TEST_FULL = '1';
const [only, ...args] = given.slice(given[0] === 'full' ? 1 : 0);
if (only && only !== 'jest' && only !== 'browser') {
  console.error(`Unknown kind of test "${only}". Use "jest" or "browser", then that runner's own arguments.`);
  process.exit(1);
}

installAndBuild({ withDevTools: true });
if (only !== 'browser') {
  // Workers inherit it, and so collect garbage less often.
  const nodeFlags = ['--min-semi-space-size=32'];
  runTool('jest/bin/jest.js', [...jestReportArguments(), ...args], { nodeFlags });
}
if (only !== 'jest') {
  const env = { ...process.env, CHROMIUM_PATH: await findChromium() };
  // The full run holds some tests to a time, and those need the machine to themselves.
  const apart = [['--grep=@timed', '--workers=1'], ['--grep-invert=@timed']];
  for (const each of process.env.TEST_FULL && args.length === 0 ? apart : [args])
    runTool('@playwright/test/cli.js', ['test', ...each], { env });
}
if (!only) printSlowestFiles();
