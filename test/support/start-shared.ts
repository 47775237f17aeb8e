import { newDatabaseUrl } from './database';
import { Server } from './server';
import startMongod from './start-mongod';

/** Jest's set-up: the run's mongod, and the server for `useSharedServer`. The run fails if that logged an error. */
export default async function startShared() {
  await startMongod();
  const { stopMongod } = globalThis;
  // Jest skips its teardown on Ctrl+C, and mongod is in a process group of its own.
  process.once('SIGINT', () => {
    stopMongod();
    process.exit(130);
  });
  // Not one that is used again, as a test file in this same process would empty it.
  const server = await Server.start({ MONGODB_URL: newDatabaseUrl() }).catch((error) => {
    stopMongod();
    throw error;
  });
  process.env.TEST_SHARED_SERVER = JSON.stringify(server.settings);
  globalThis.stopMongod = async () => {
    await server.stop();
    stopMongod();
    const errors = server.logs.filter(({ level }) => level === 'error');
    if (errors.length > 0) throw new Error(`The shared server logged errors: ${JSON.stringify(errors, undefined, 2)}`);
  };
}
