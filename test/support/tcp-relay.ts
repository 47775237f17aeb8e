import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

/** Stands between a client and a loopback server that the test started, to make the network misbehave. */
export async function startTcpRelay(targetPort) {
  const sockets = new Set<Socket>();
  let doomedRequest;
  let awaited;
  let isDown = false;

  const server = createServer((client) => {
    if (isDown) return void client.destroy();
    const target = connect(targetPort, '127.0.0.1');
    let isDoomed = false;
    client.on('data', (bytes) => {
      if (doomedRequest && bytes.includes(doomedRequest)) [isDoomed, doomedRequest] = [true, undefined];
      if (awaited && bytes.includes(awaited.text)) awaited = void awaited.act();
      target.write(bytes);
    });
    target.on('data', (bytes) => {
      if (!isDoomed) return void client.write(bytes);
      relay.lostReplies++;
      client.destroy();
    });
    for (const [socket, peer] of [
      [client, target],
      [target, client],
    ]) {
      sockets.add(socket);
      socket.on('error', () => undefined).on('close', () => sockets.delete(socket) && peer.destroy());
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const relay = {
    port: (server.address() as AddressInfo).port,
    lostReplies: 0,
    /** Delivers the next request that contains `text`, then hangs up instead of answering. */
    loseReplyTo: (text) => void (doomedRequest = text),
    /** Acts as the next request that contains `text` is delivered, before any answer to it. */
    whenSent: (text, act) => void (awaited = { text, act }),
    freeze: () => sockets.forEach((socket) => socket.pause()),
    thaw: () => sockets.forEach((socket) => socket.resume()),
    cut() {
      isDown = true;
      sockets.forEach((socket) => socket.destroy());
    },
    mend: () => void (isDown = false),
    close() {
      relay.cut();
      server.close();
    },
  };
  return relay;
}
