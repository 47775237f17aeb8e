// npm run test:peers [-- jest's args]: tries Linkfold against other people's programs, all on loopback.
// It installs Debian packages, Postfix among them, so run it as root in a container or on a spare machine.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { installAndBuild } from './lib/prepare.mjs';
import { fromRoot, run, runTool } from './lib/run.mjs';

const DEBIAN = [
  ...['age', 'dnsmasq-base', 'firefox-esr', 'fonts-liberation', 'glewlwyd', 'opendkim', 'openssl', 'pebble'],
  ...['postfix', 'python3-vobject', 'sqlite3', 'webkit2gtk-driver', 'xvfb'],
];
/** The tests start their own instances. */
const NO_SERVICES = `postfix postfix/main_mailer_type select No configuration
glewlwyd glewlwyd/config_type select No configuration
glewlwyd glewlwyd/dbconfig-install boolean false
`;
/** Debian's Caddy is years old, and MCP's suite needs Node 22. */
const CONDA = ['caddy', 'duckdb-cli', 'nodejs=22'];
const tools = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'linkfold/peers');

if (process.getuid?.() !== 0 || ['apt-get', 'micromamba'].some((name) => spawnSync(name, ['--version']).error)) {
  console.error('The tests against peers need root, on Debian with micromamba.');
  process.exit(1);
}

if (spawnSync('dpkg', ['--status', ...DEBIAN]).status !== 0) {
  run('debconf-set-selections', [], { input: NO_SERVICES, stdio: ['pipe', 'inherit', 'inherit'] });
  run('apt-get', ['update', '-qq']);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...DEBIAN], { env });
}
if (!existsSync(join(tools, 'bin/duckdb'))) {
  run('micromamba', ['create', '-y', '-q', '-p', tools, '--override-channels', '-c', 'conda-forge', ...CONDA]);
}
run('npm', ['install', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'], {
  cwd: fromRoot('test/peers'),
});
installAndBuild({ withDevTools: true });

const env = { ...process.env, PEERS_BIN: join(tools, 'bin'), DUCKDB_PATH: join(tools, 'bin/duckdb') };
runTool('jest/bin/jest.js', ['--maxWorkers=1', '--verbose', ...process.argv.slice(2)], { env });
