import { defineConfig } from '@playwright/test';
import { IS_FULL } from './test/support/full';

export default defineConfig({
  testDir: 'test/browser',
  testMatch: '*.spec.ts',
  globalSetup: './test/browser/support/global-setup.ts',
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  forbidOnly: Boolean(process.env.CI),
  outputDir: 'test-results/browser',
  reporter: [['list'], ['json', { outputFile: 'test-results/browser.json' }]],
  use: {
    // An emptied tab keeps the app's compiled code, which halves the cost of loading it. The full run has new ones.
    reuseContext: !IS_FULL,
    // Headless Chromium names itself, and would be left out of statistics as a bot.
    userAgent: 'Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36',
    launchOptions: {
      executablePath: process.env.CHROMIUM_PATH,
      // A name for loopback that does not count as a secure origin, and no way out to any other host.
      args: [
        '--disable-gpu',
        '--in-process-gpu',
        '--enable-features=NetworkServiceInProcess2',
        // A test's page closes before V8's optimiser and helper threads have repaid the processor time that they take.
        // The last two let a tab that is used again take the app's code from memory without parsing it.
        '--js-flags=--no-turbofan --no-maglev --single-threaded-gc --min-semi-space-size=64 --initial-old-space-size=256 --no-script-streaming --no-flush-bytecode',
        '--host-resolver-rules=MAP linkfold.test 127.0.0.1, MAP *.mira.test 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      ],
    },
    // Animations cost time without a GPU. The journey, dragging and the public page ask for them.
    reducedMotion: 'reduce',
    actionTimeout: 15_000,
    screenshot: 'only-on-failure',
  },
});
