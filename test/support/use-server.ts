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
