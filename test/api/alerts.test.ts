import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { useMailSite } from '../support/mail-site';
import { noonZone } from '../support/noon-zone';
import { startOtherSite } from '../support/other-site';
import { DAY, INSTAGRAM } from '../support/story';
import { addTraffic, trafficEvent } from '../support/traffic';
import { times } from '../support/wait';

const site = useMailSite(async () => ({ WEBHOOKS: 'on', LINK_LOOKUP_ALLOW: '127.0.0.1' }));
const { server } = site;
const HOUR = DAY / 24;

const visitAt = (time, facts = {}) => trafficEvent(time, { visitor: randomUUID(), ...facts });
const surge = () => times(40, (n) => visitAt(Date.now() - 1000 - n, INSTAGRAM));
const alertsTo = ({ email }) => site.smtp.mailTo(email).filter(({ text }) => text.includes('these alerts'));

async function look() {
  await server.caughtUp();
  await server.runPeriodic('watch-pages');
  await server.jobsDone();
}

/** Ten days of four visits an hour, up to some hours ago. */
async function steadyPage(quietHours = 0) {
  const page = await site.newPage({ timeZone: noonZone() });
  const visits = times(960, (n) => visitAt(Date.now() - quietHours * HOUR - ((960 - n) * HOUR) / 4));
  await addTraffic(server, page.pageId, visits);
  return page;
}

test('a surge is told once, with its source, by mail and webhook, and neither a replay nor a restart tells it again', async () => {
  const [page, receiver] = [await steadyPage(), await startOtherSite()];
  receiver.paths.set('/hook', {});
  const hook = await page.owner.must('POST', '/api/webhooks', {
    url: `${receiver.url}/hook`,
    events: ['alert.raised'],
  });
  await look();
  expect(alertsTo(page)).toEqual([]);

  await addTraffic(server, page.pageId, surge());
  await look();
  expect(alertsTo(page)).toMatchObject([
    {
      subject: `A surge of visits to @${page.owner.user.username}`,
      text: expect.stringMatching(/40 visits.*Instagram/s),
    },
  ]);

  expect(await server.run('replay', 'traffic')).toMatchObject({ code: 0 });
  await server.restart();
  await addTraffic(server, page.pageId, surge());
  await look();
  expect(alertsTo(page)).toHaveLength(1);
  expect(await page.owner.must('GET', `/api/webhooks/${hook.id}/deliveries`)).toMatchObject([
    { type: 'alert.raised', state: 'delivered' },
  ]);
  receiver.close();
});

test('an import gives no alert, and nor does a surge that is switched off, but her own threshold does', async () => {
  const [imported, chosen] = [await steadyPage(), await steadyPage()];
  const folder = mkdtempSync(join(tmpdir(), 'linkfold-test-'));
  const lines = surge().map((event) => JSON.stringify({ ...event, stream: `traffic-${imported.pageId}` }));
  writeFileSync(join(folder, 'surge.ndjson'), lines.join('\n'));
  expect(await server.run('events', 'import', join(folder, 'surge.ndjson'))).toMatchObject({ code: 0 });
  rmSync(folder, { recursive: true });
  await chosen.owner.must('PUT', '/api/analytics/alerts', {
    surge: false,
    silence: true,
    thresholdCount: 2,
    thresholdMeasure: 'clicks',
  });
  for (let n = 0; n < 2; n++) await chosen.visitor.track(chosen.pageId, { type: 'click', linkId: chosen.link.id });
  await addTraffic(server, chosen.pageId, surge());

  await look();
  expect(alertsTo(imported)).toEqual([]);
  expect(alertsTo(chosen).map(({ subject }) => subject)).toEqual([
    `@${chosen.owner.user.username} has reached 2 clicks today`,
  ]);
});

test('a silent page is looked at only when it is due, and one without traffic never', async () => {
  const [quiet, empty] = [await steadyPage(12), await site.newPage()];
  await look();
  const states = () =>
    server.withDatabase((db) =>
      db
        .collection('alertStates')
        .find({ _id: { $in: [quiet.pageId, empty.pageId] } })
        .toArray(),
    );
  // The site and the page have been up only for a moment, so the silence is counted from now.
  const [{ lookAgainAt }, ...others] = await states();
  expect([others, alertsTo(quiet)]).toEqual([[], []]);
  expect(lookAgainAt - Date.now()).toBeGreaterThan(7 * HOUR);

  const dayAgo = Date.now() - DAY;
  await site.change('alertRuns', {}, { since: dayAgo });
  await site.change('alertStates', { _id: quiet.pageId }, { lookAgainAt: new Date(0) });
  await server.withDatabase(async (db) => {
    // As if it had been published before its visits.
    const commits = db.collection('log.commits');
    for await (const { _id, events } of commits.find({ stream: `page-${quiet.pageId}` })) {
      const earlier = events.map((text) => JSON.stringify({ ...JSON.parse(text), time: new Date(dayAgo) }));
      await commits.updateOne({ _id }, { $set: { events: earlier } });
    }
  });
  await look();
  await look();
  expect(alertsTo(quiet)).toMatchObject([{ text: expect.stringContaining('usually has about 96 a day') }]);
});
