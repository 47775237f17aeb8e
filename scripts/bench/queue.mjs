// The queue: a sign-in mail beside 10,000 deliveries for a receiver that hangs, and then those once it answers.
import { createServer } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import { built } from '../lib/built.mjs';
import { listenOnFreePort } from '../lib/free-port.mjs';
import { startReceivers } from '../soak/receivers.mjs';
import { percentile, result } from './figures.mjs';
import { OWNER, Site } from './site.mjs';

const WAITING = 10_000;
const SECONDS = 10;

/** @param {string} databaseUrl */
export async function benchQueue(databaseUrl) {
  const { mails, settings, close } = await startReceivers();
  /** @type {import('node:http').ServerResponse[] | undefined} */
  let hanging = [];
  const receiver = createServer((_request, response) => void (hanging?.push(response) ?? response.end()));
  const port = await listenOnFreePort(receiver);
  const site = await Site.start(databaseUrl, { settings: { ...settings, LINK_LOOKUP_ALLOW: '127.0.0.1' } });

  try {
    const token = mails.get(OWNER.email)?.[0]?.split('token=')[1];
    await site.api('POST', 'auth/confirm', { token, password: OWNER.password });
    const webhook = await site.api('POST', 'webhooks', { url: `http://127.0.0.1:${port}/`, events: ['page.changed'] });
    await addDeliveries(site, webhook);
    while (hanging.length === 0) await setTimeout(20);

    const waits = [];
    for (let round = 0; round < 20; round++) {
      const [before, start] = [mails.get(OWNER.email)?.length, performance.now()];
      const asked = site.api('POST', 'auth/otp', { email: OWNER.email });
      while (mails.get(OWNER.email)?.length === before) await setTimeout(5);
      waits.push(performance.now() - start);
      await asked;
    }
    result('A sign-in mail, with 10,000 jobs waiting and a receiver hanging, slowest of 20, ms', percentile(waits, 1), {
      most: 2000,
    });

    for (const response of hanging) response.end();
    hanging = undefined;
    const left = () => site.stores.db.collection('jobs').countDocuments({ group: { $regex: '^webhook:' } });
    await setTimeout(3000);
    const before = await left();
    await setTimeout(SECONDS * 1000);
    result('Jobs a second: deliveries to 20 webhooks', (before - (await left())) / SECONDS, {});
  } finally {
    await site.stop();
    receiver.close().closeAllConnections();
    close();
  }
}

/**
 * Straight into the stores, for 20 copies of the webhook.
 * @param {Site} site
 * @param {{ id: string }} created
 */
async function addDeliveries({ stores: { db } }, { id }) {
  const { newDelivery, webhooksIn } = built('backend/src/integrations/webhooks/webhook.js');
  const { newJob } = built('backend/src/platform/jobs/job.js');
  const original = await webhooksIn(db).findOne({ _id: id });
  const webhooks = Array.from({ length: 20 }, (_, n) => ({ ...original, _id: `copy${n}` }));
  const deliveries = Array.from({ length: WAITING }, (_, n) =>
    newDelivery(webhooks[n % 20], { type: 'page.changed', timestamp: new Date().toISOString(), data: { n } }),
  );
  await webhooksIn(db).insertMany(webhooks);
  await db.collection('webhookDeliveries').insertMany(deliveries);
  const jobs = deliveries.map(({ _id, webhookId }) =>
    newJob({ name: 'webhook' }, {}, { id: _id, groupKey: webhookId }),
  );
  await db.collection('jobs').insertMany(jobs);
}
