import { io } from 'socket.io-client';

/** Connects and records every message. Rejects with the server's reason if it refuses. */
export function listen(server, auth, path = '/socket.io') {
  const socket = io(server.url, { auth, path, transports: ['websocket'], reconnection: false, forceNew: true });
  const messages = [];
  socket.onAny((name, message) => messages.push([name, message]));
  return new Promise<{ socket: typeof socket; messages: unknown[][] }>((resolve, reject) => {
    socket.on('connect', () => resolve({ socket, messages }));
    socket.on('connect_error', (error) => {
      socket.close();
      reject(error);
    });
  });
}
