import { X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { connect } from 'node:tls';
import { atHost } from '../support/at-host';
import { runCaddyfile } from '../support/caddy';
import { makeCertificate } from '../support/certificate';
import { publishedPage } from '../support/client';
import { startDns } from '../support/dns';
import { useEmbedded } from '../support/embedded';
import { startProgram } from '../support/program';
import { freePort, Server } from '../support/server';
import { useCleanUp } from './support/clean-up';

const { newFolder } = useEmbedded();
const later = useCleanUp();

/** Pebble, which is Let's Encrypt's own server for tests. It validates a name at Caddy's two ports. */
async function startPebble(dns, httpPort, tlsPort) {
  const [port, managementPort, own] = [await freePort(), await freePort(), makeCertificate()];
  const config = join(newFolder(), 'pebble.json');
  const addresses = { listenAddress: `127.0.0.1:${port}`, managementListenAddress: `127.0.0.1:${managementPort}` };
  const pebble = { ...addresses, certificate: own.certFile, privateKey: own.keyFile, httpPort, tlsPort };
  writeFileSync(config, JSON.stringify({ pebble }));
  const args = ['-config', config, '-dnsserver', dns.settings.DNS_SERVERS];
  later((await startProgram('pebble', args, managementPort, { PEBBLE_VA_NOSLEEP: '1' })).stop, own.remove);
  const { body: root } = await atHost('localhost', { port: managementPort, ca: own.tls.cert })('/roots/0');
  return { root, options: [`acme_ca https://localhost:${port}/dir`, `acme_ca_root ${own.certFile}`] };
}

test('a creator proves her domain, and Caddy gets it a certificate over ACME', async () => {
  const dns = await startDns({ 'linkfold.test': '127.0.0.1', 'mira.test': '127.0.0.1' });
  const server = await Server.start({ ...dns.settings, PUBLIC_URL: 'https://linkfold.test', TRUST_PROXY: 1 });
  later(dns.stop, () => server.dispose());
  const [httpPort, port] = [await freePort(), await freePort()];
  const { root, options } = await startPebble(dns, httpPort, port);
  const caddy = join(process.env.PEERS_BIN, 'caddy');
  later((await runCaddyfile(server, port, [...options, `http_port ${httpPort}`, 'ocsp_stapling off'], caddy)).stop);
  const visit = atHost('mira.test', { port, ca: root });

  const { owner } = await publishedPage(server);
  const claim = JSON.stringify(await owner.must('PUT', '/api/page/domain', { host: 'mira.test' }));
  await expect(visit('/')).rejects.toThrow(/alert|EPROTO/);
  await dns.set({ '_linkfold.mira.test': /linkfold-verification=[^"]+/.exec(claim)[0] });
  await owner.must('POST', '/api/page/domain/check');

  expect((await visit('/')).body).toContain('Prints');
  expect((await owner.page()).url).toMatch(/^https:\/\/mira\.test\/?$/);
  const socket = connect({ host: '127.0.0.1', port, servername: 'mira.test', ca: root });
  await once(socket, 'secureConnect');
  expect(new X509Certificate(socket.getPeerCertificate().raw).issuer).toMatch(/Pebble Intermediate CA/);
  socket.destroy();
}, 120_000);
