import startMongod from '@test/support/start-mongod';
import stopMongod from '@test/support/stop-mongod';

export default async function globalSetup() {
  await startMongod();
  return stopMongod;
}
