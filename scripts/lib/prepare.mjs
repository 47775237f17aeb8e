// Runs before anything is installed, so it may import only Node's own modules.
import { isBuilt, isInstalled } from './freshness.mjs';
import { fromRoot, run } from './run.mjs';

// Progress goes to stderr: in production, stdout carries only JSON.
/** @type {import('node:child_process').StdioOptions} */
const stdio = ['ignore', 2, 2];

/** @param {{ withDevTools: boolean }} needs */
export function install(needs) {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    console.error(`Linkfold needs Node.js 20.19 or later, and this is ${process.versions.node}.`);
    process.exit(1);
  }
  if (isInstalled(needs)) return;
  console.error('Installing dependencies…');
  run('npm', ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'], {
    stdio,
    shell: process.platform === 'win32',
  });
}

/** @param {{ withDevTools: boolean }} needs */
export function installAndBuild({ withDevTools }) {
  const needsBuild = !isBuilt();
  install({ withDevTools: withDevTools || needsBuild });
  if (needsBuild) build();
}

export function build() {
  console.error('Building Linkfold…');
  run(process.execPath, [fromRoot('scripts/build.mjs')], { stdio });
}
