import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { shutDownIfUnused, urlOf } from '@backend/platform/embedded-mongo/mongod-admin';
import { acceptsConnections } from '@backend/platform/ports';
import { withDatabase } from './database';
import { Server } from './server';
import { eventually } from './wait';

export const mongodState = (dataDir) => JSON.parse(readFileSync(join(dataDir, 'mongod.json'), 'utf8'));

export const withEmbedded = (server, work) => withDatabase(urlOf(mongodState(server.settings.DATA_DIR)), work);

/** Asked of the mongod itself, so it is certainly the one that this test's server started. */
export const mongodPid = (server) => withEmbedded(server, async (db) => Number((await db.admin().serverStatus()).pid));

/** Makes folders and servers that are cleared away after each test, however it ends. */
export function useEmbedded() {
  const folders = [];
  const servers = [];
  afterEach(async () => {
    for (const server of servers.splice(0)) {
      await server.stop();
      const state = mongodState(server.settings.DATA_DIR);
      if (await acceptsConnections(state.port)) await shutDownIfUnused(state, '').catch(() => undefined);
    }
    for (const folder of folders.splice(0)) await eventually(() => rmSync(folder, { recursive: true, force: true }));
  });

  const newFolder = () => {
    folders.push(mkdtempSync(join(tmpdir(), 'linkfold test ')));
    return folders.at(-1);
  };
  const start = async (DATA_DIR = newFolder()) => {
    const server = await Server.start({ DATA_DIR });
    servers.push(server);
    return server;
  };
  return { newFolder, start };
}
