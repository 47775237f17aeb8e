import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startProgram } from './program';
import { freePort } from './server';
import { eventually } from './wait';

/** The project's own Caddyfile, on loopback, with more of Caddy's global options. */
export async function runCaddyfile(server, port, options, program = 'caddy') {
  const folder = mkdtempSync(join(tmpdir(), 'linkfold-test-'));
  const all = ['admin off', 'auto_https disable_redirects', 'default_bind 127.0.0.1', `https_port ${port}`, ...options];
  const config = join(folder, 'Caddyfile');
  writeFileSync(
    config,
    readFileSync(join(__dirname, '../../Caddyfile'), 'utf8').replace(/^\{$/m, ['{', ...all].join('\n')),
  );
  const env = { HOME: folder, SITE_DOMAIN: 'linkfold.test', LINKFOLD: `127.0.0.1:${server.settings.PORT}` };
  const caddy = await startProgram(program, ['run', '--config', config], port, env);
  return { folder, port, stop: () => caddy.stop().then(() => rmSync(folder, { recursive: true })) };
}

/** With Caddy's built-in certificate authority. */
export async function startCaddy(server) {
  const caddy = await runCaddyfile(server, await freePort(), ['local_certs', 'skip_install_trust']);
  const root = join(caddy.folder, '.local/share/caddy/pki/authorities/local/root.crt');
  return { ...caddy, ca: await eventually(() => readFileSync(root)) };
}
