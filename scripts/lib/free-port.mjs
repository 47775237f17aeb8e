import { once } from 'node:events';
import { createServer } from 'node:net';

/**
 * Has a server listen on a free port of loopback, and gives that port.
 * @param {{ listen: (port: number, host: string) => import('node:net').Server }} server
 */
export async function listenOnFreePort(server) {
  const listener = server.listen(0, '127.0.0.1');
  await once(listener, 'listening');
  return /** @type {import('node:net').AddressInfo} */ (listener.address()).port;
}

export async function freePort() {
  const probe = createServer();
  const port = await listenOnFreePort(probe);
  await once(probe.close(), 'close');
  return port;
}
