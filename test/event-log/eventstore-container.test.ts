import { spawnSync } from 'node:child_process';
import { EventStoreLog } from '@backend/platform/event-log/eventstore/eventstore-log';
import { collect, newEvent } from '../support/events';
import { eventLogContract } from './contract';

const IMAGE = 'kurrentplatform/kurrentdb:26.0.3';

const docker = spawnSync('docker', ['info'], { timeout: 15_000 });
const reason = docker.error ? 'Docker is not installed' : docker.status !== 0 && 'no Docker engine answers';
if (reason && process.env.REQUIRE_DOCKER) throw new Error(`REQUIRE_DOCKER is set, but ${reason}`);
if (reason) process.stderr.write(`Skipped: the contract against a real EventStoreDB, as ${reason}.\n`);

(reason ? describe.skip : describe)(`the contract, against ${IMAGE}`, () => {
  let container, url;

  beforeAll(async () => {
    const { GenericContainer, Wait } = await import('testcontainers');
    container = await new GenericContainer(IMAGE)
      .withEnvironment({
        KURRENTDB_INSECURE: 'true',
        KURRENTDB_CLUSTER_SIZE: '1',
        KURRENTDB_NODE_PORT: '2113',
        KURRENTDB_RUN_PROJECTIONS: 'None',
        KURRENTDB_TELEMETRY_OPTOUT: 'true',
      })
      .withExposedPorts(2113)
      .withWaitStrategy(Wait.forHttp('/health/live', 2113).forStatusCode(204))
      .withStartupTimeout(120_000)
      .start();
    url = `esdb://${container.getHost()}:${container.getMappedPort(2113)}?tls=false`;
  }, 400_000);

  const open = () => EventStoreLog.open(url, { onError: () => undefined, deadlineMs: 20_000 });
  describe('shared with every adapter', () => eventLogContract(open));

  test('a purge takes erased events out of $all', async () => {
    const log = await open();
    const followed = async () => (await collect(log.follow('purged', { after: null, until: await log.head() }))).flat();
    try {
      await log.append('purged-a', [newEvent(), newEvent()], 0);
      await log.erase('purged-a');
      expect(await followed()).toHaveLength(2);
      await log.purge();
      expect(await followed()).toEqual([]);
    } finally {
      await log.close();
    }
  });

  afterAll(() => container?.stop());
});
