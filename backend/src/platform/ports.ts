import { connect, createServer } from 'node:net';

/** The system's code for why a port cannot be listened on, or undefined if it can. */
export function portProblem(port: number, host: string): Promise<string | undefined> {
  return new Promise((resolve) => {
    const server = createServer((socket) => socket.destroy());
    server.once('error', (error: NodeJS.ErrnoException) => resolve(error.code ?? error.message));
    server.listen(port, host, () => server.close(() => resolve(undefined)));
  });
}

export function acceptsConnections(loopbackPort: number): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(loopbackPort, '127.0.0.1');
    socket.once('error', () => resolve(false));
    socket.once('connect', () => {
      socket.destroy();
      resolve(true);
    });
  });
}
