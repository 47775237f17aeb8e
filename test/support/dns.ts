import { startProgram } from './program';
import { freePort } from './server';

/** A real DNS server on loopback. It answers for `.test` alone, and asks nobody. */
export async function startDns(first = {}) {
  const port = await freePort();
  const records = new Map(Object.entries(first).map(([name, values]) => [name, [values].flat()]));
  let running;

  async function restart() {
    await running?.stop();
    const flags = `--no-daemon --conf-file=/dev/null --no-resolv --no-hosts --bind-interfaces --listen-address=127.0.0.1 --port=${port} --local=/test/`;
    const entries = [...records].flatMap(([name, values]) =>
      values.map(
        (value) => `--${name.includes('_') || value.startsWith('v=') ? 'txt' : 'host'}-record=${name},${value}`,
      ),
    );
    running = await startProgram('dnsmasq', [...flags.split(' '), ...entries], port);
  }

  await restart();
  return {
    settings: { DNS_SERVERS: `127.0.0.1:${port}` },
    /** A name with an underscore gets TXT records, as does a value like `v=spf1`. Any other gets an address. */
    set(changes) {
      for (const [name, values] of Object.entries(changes)) records.set(name, [values].flat());
      return restart();
    },
    stop: () => running.stop(),
  };
}
