import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { runTool } from './run.mjs';

// The first is the same engine without a browser's own interface, and a quarter faster.
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** The browser named by CHROMIUM_PATH, else one on PATH, else Playwright's own, which it installs if need be. */
export async function findChromium() {
  const { CHROMIUM_PATH, PATH = '' } = process.env;
  if (CHROMIUM_PATH) {
    if (existsSync(CHROMIUM_PATH)) return CHROMIUM_PATH;
    console.error(`CHROMIUM_PATH is ${CHROMIUM_PATH}, which does not exist.`);
    process.exit(1);
  }
  const onPath = NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name))).find(existsSync);
  if (onPath) return onPath;

  const { chromium } = await import('@playwright/test');
  if (!existsSync(chromium.executablePath())) {
    console.error('Installing Chromium for the browser tests. To use your own, set CHROMIUM_PATH.');
    runTool('@playwright/test/cli.js', ['install', '--no-shell', 'chromium']);
  }
  return chromium.executablePath();
}
