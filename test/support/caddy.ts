import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { acceptsConnections } from '@backend/platform/ports';
import { freePort } from './server';
import { eventually } from './wait';

/** The project's own Caddyfile, on loopback, with Caddy's built-in certificate authority. */
export async function startCaddy(server) {
  const folder = mkdtempSync(join(tmpdir(), 'linkfold-test-'));
  const port = await freePort();
  const options = [
    'admin off',
    'local_certs',
    'skip_install_trust',
    'auto_https disable_redirects',
    'default_bind 127.0.0.1',
    `https_port ${port}`,
  ];
  const config = join(folder, 'Caddyfile');
  writeFileSync(
    config,
    readFileSync(join(__dirname, '../../Caddyfile'), 'utf8').replace(/^\{$/m, ['{', ...options].join('\n')),
  );

  const env = {
    PATH: process.env.PATH,
    HOME: folder,
    SITE_DOMAIN: 'linkfold.test',
    LINKFOLD: `127.0.0.1:${server.settings.PORT}`,
  };
  const caddy = spawn('caddy', ['run', '--config', config], { env, stdio: 'ignore' });
  const ended = once(caddy, 'exit');
  await eventually(async () => (await acceptsConnections(port)) || Promise.reject(new Error('Caddy did not start')));
  return {
    port,
    ca: await eventually(() => readFileSync(join(folder, '.local/share/caddy/pki/authorities/local/root.crt'))),
    async stop() {
      caddy.kill();
      await ended;
      rmSync(folder, { recursive: true });
    },
  };
}
