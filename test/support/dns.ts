import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { acceptsConnections } from '@backend/platform/ports';
import { freePort } from './server';
import { eventually } from './wait';

/** A real DNS server on loopback. It answers for `.test` alone, and asks nobody. */
export async function startDns(first = {}) {
  const port = await freePort();
  const records = new Map(Object.entries(first).map(([name, values]) => [name, [values].flat()]));
  let running;

  async function stop() {
    running?.child.kill();
    await running?.ended;
  }

  async function restart() {
    await stop();
    const flags = `--no-daemon --conf-file=/dev/null --no-resolv --no-hosts --bind-interfaces --listen-address=127.0.0.1 --port=${port} --local=/test/`;
    const entries = [...records].flatMap(([name, values]) =>
      values.map(
        (value) => `--${name.includes('_') || value.startsWith('v=') ? 'txt' : 'host'}-record=${name},${value}`,
      ),
    );
    const child = spawn('dnsmasq', [...flags.split(' '), ...entries], {
      stdio: 'ignore',
      env: { PATH: `${process.env.PATH}:/usr/sbin` },
    });
    running = { child, ended: once(child, 'exit') };
    await eventually(
      async () => (await acceptsConnections(port)) || Promise.reject(new Error('dnsmasq did not start')),
    );
  }

  await restart();
  return {
    settings: { DNS_SERVERS: `127.0.0.1:${port}` },
    /** A name with an underscore gets TXT records, as does a value like `v=spf1`. Any other gets an address. */
    set(changes) {
      for (const [name, values] of Object.entries(changes)) records.set(name, [values].flat());
      return restart();
    },
    stop,
  };
}
