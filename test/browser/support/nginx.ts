import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { acceptsConnections } from '@backend/platform/ports';
import { makeCertificate } from '@test/support/certificate';
import { eventually } from '@test/support/wait';

export const NGINX = ['nginx', '/usr/sbin/nginx'].find((program) => spawnSync(program, ['-v']).status === 0);

/** The manual's own `location` block, so that what it recommends is what is tested. */
const documentedLocation = () =>
  /```nginx\n(.*?)```/s.exec(readFileSync(join(__dirname, '../../../docs/operations.md'), 'utf8'))[1];

/** Ends TLS on `port`, and forwards plain HTTP. */
export async function startNginx(port, appPort, { stripsPath }) {
  const folder = mkdtempSync(join(tmpdir(), 'linkfold-test-'));
  const certificate = makeCertificate('linkfold.test');
  let location = documentedLocation().replace(':3000', `:${appPort}${stripsPath ? '/' : ''}`);
  if (stripsPath) location = location.replace('location /bio ', 'location /bio/ ');
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
    .map((kind) => `${kind}_temp_path ${kind};`)
    .join(' ');
  const server = `listen 127.0.0.1:${port} ssl; ssl_certificate ${certificate.certFile}; ssl_certificate_key ${certificate.keyFile}; ${location} location / { return 418; }`;
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; events {} http { access_log off; ${temporary} server { ${server} } }`,
  );

  const nginx = spawn(NGINX, ['-p', folder, '-c', join(folder, 'nginx.conf'), '-e', 'stderr'], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const ended = once(nginx, 'exit');
  await eventually(async () => (await acceptsConnections(port)) || Promise.reject(new Error('nginx did not start')));
  return async () => {
    nginx.kill();
    await ended;
    certificate.remove();
    rmSync(folder, { recursive: true });
  };
}
