import startMongod from '../../support/start-mongod';
import stopMongod from '../../support/stop-mongod';

export default async function globalSetup() {
  await startMongod();
  return stopMongod;
}
