import { randomUUID } from 'node:crypto';
import { openLog } from '@backend/platform/event-log/open-log';
import { PHONE } from './client';

export const DESKTOP = 'Mozilla/5.0 (Windows NT 10.0; Win64; x64; rv:133.0) Gecko/20100101 Firefox/133.0';

/** A stored traffic event. Unlike one sent to the API, it can have any time. */
export const trafficEvent = (time, { type = 'PageViewed', ...data } = {}) => ({
  id: randomUUID(),
  type,
  time: new Date(time).toISOString(),
  schemaVersion: 1,
  data: { trackerId: randomUUID(), visitor: 'fan', visitorKind: 'stored', userAgent: PHONE, pageVersion: 1, ...data },
});

export const withLog = (server, work) =>
  server.withDatabase(async (db) => {
    const log = await openLog(db, server.settings.EVENTSTORE_URL, { onError: () => undefined, deadlineMs: 20_000 });
    return Promise.resolve(work(log, db)).finally(() => log.close());
  });

export const addTraffic = (server, pageId, events) =>
  withLog(server, async (log) => {
    for (let from = 0; from < events.length; from += 500)
      await log.append(`traffic-${pageId}`, events.slice(from, from + 500), 'any');
  });
