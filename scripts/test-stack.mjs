// Builds docker-compose.yml's stack under a name and port of its own, runs the Cypress journey on it, and removes it.
import { spawnSync } from 'node:child_process';
import { fromRoot, ROOT, run } from './lib/run.mjs';

const PORT = 3900;
const env = { ...process.env, LISTEN: `127.0.0.1:${PORT}` };
const compose = [
  'compose',
  '--project-name',
  'linkfold-stack-test',
  '--file',
  'docker-compose.yml',
  '--file',
  'test/stack/compose.override.yml',
];

if (spawnSync('docker', ['info']).status !== 0) {
  console.error('The stack test needs a running Docker engine.');
  process.exit(1);
}

process.on('exit', (code) => {
  const options = /** @type {const} */ ({ cwd: ROOT, env, stdio: 'inherit' });
  if (code !== 0) spawnSync('docker', [...compose, 'logs', '--tail', '50'], options);
  spawnSync('docker', [...compose, 'down', '--volumes'], options);
});

const inStackFolder = { cwd: fromRoot('test/stack'), shell: process.platform === 'win32' };
run('npm', ['ci'], inStackFolder);
run('docker', [...compose, 'up', '--build', '--wait'], { env });
run('npx', ['cypress', 'run', '--config', `baseUrl=http://localhost:${PORT}`], inStackFolder);
