import { Server } from './server';

/** One server for a test file. The file fails if the server logged an error. */
export function useServer(settings = {}) {
  const server = new Server({});
  beforeAll(async () => {
    Object.assign(server, await Server.start(typeof settings === 'function' ? await settings() : settings));
  });
  afterAll(async () => {
    await server.dispose();
    expect(server.logs.filter(({ level }) => level === 'error')).toEqual([]);
  });
  return server;
}

/** For a file that needs the default settings, never stops the server, and looks only at its own accounts. */
export function useSharedServer() {
  if (process.env.TEST_EVENT_LOG === 'eventstore') return useServer();
  return new Server(JSON.parse(process.env.TEST_SHARED_SERVER));
}
