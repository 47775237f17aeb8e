import { randomUUID } from 'node:crypto';
import { addTraffic, trafficEvent, withLog } from './traffic';
import { times } from './wait';

export const DAY = 86_400_000;
export const INSTAGRAM = { referrerHost: 'l.instagram.com' };
export const noonOf = (daysAgo) => Math.floor(Date.now() / DAY - daysAgo) * DAY + DAY / 2;
export const dateOf = (daysAgo) => new Date(noonOf(daysAgo)).toISOString().slice(0, 10);
/** The seven whole days up to yesterday, for a page in UTC. */
export const lastWeek = () => `from=${dateOf(7)}&to=${dateOf(1)}`;

/** Visits at noon, of which the first `clicks` click the link. */
export function visitsOn(daysAgo, count, { clicks = 0, linkId = undefined, ...facts } = {}) {
  return times(count, (n) => {
    const [time, own] = [noonOf(daysAgo) + n, { visitor: randomUUID(), ...facts }];
    const click = n < clicks ? [trafficEvent(time + 5000, { ...own, type: 'LinkClicked', linkId })] : [];
    return [trafficEvent(time, own), ...click];
  }).flat();
}

/** Three steady weeks, but in the last Instagram sends 4 visits a day where it sent 40, and TikTok none where it sent 2. */
export async function addFallenWeek(server, pageId, linkId) {
  const days = times(21, (day) => 21 - day).flatMap((daysAgo) => [
    ...visitsOn(daysAgo, 20, { clicks: 10, linkId }),
    ...visitsOn(daysAgo, daysAgo > 7 ? 40 : 4, { ...INSTAGRAM, clicks: daysAgo > 7 ? 30 : 3, linkId }),
    ...visitsOn(daysAgo, daysAgo > 7 ? 2 : 0, { referrerHost: 'www.tiktok.com' }),
  ]);
  await addTraffic(server, pageId, days);
  await server.caughtUp();
}

/** Stores an edit of a page with a time in the past. */
export const editInPast = (server, pageId, daysAgo, type, data) =>
  withLog(server, (log) => {
    const event = {
      id: randomUUID(),
      type,
      time: new Date(noonOf(daysAgo) - DAY / 2).toISOString(),
      schemaVersion: 1,
      data,
    };
    return log.append(`page-${pageId}`, [event], 'any');
  });
