import { randomUUID } from 'node:crypto';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { replyTo } from '@domain/assistant/chat';
import { word } from '@domain/messages/message';
import { Client, publishedPage, signUp } from '../support/client';
import { IS_FULL } from '../support/full';
import { historyOf, MINUTE, offset, queryOf, question, report, SETTINGS, toStored } from '../support/histories';
import { addFallenWeek, dateOf, editInPast, INSTAGRAM, lastWeek, noonOf, visitsOn } from '../support/story';
import { joinAs } from '../support/team';
import { addTraffic, trafficEvent } from '../support/traffic';
import { useSharedServer } from '../support/use-server';
import { times } from '../support/wait';

const server = useSharedServer();
let owner, pageId, link;

beforeAll(async () => {
  ({ owner, pageId, link } = await publishedPage(server, { timeZone: 'UTC' }));
  await addFallenWeek(server, pageId, link.id);
});

const explain = (query, client = owner) => client.must('GET', `/api/analytics/explain?${query}`);
const textsOf = ({ sentences }) => sentences.map(({ text }) => text);
const FALL = ['Clicks fell by 189.', 'Instagram sent 252 fewer visits, which explains all of that.'];

test('a fall is put down to its source, and each sentence leads to the report that shows it', async () => {
  const explanation = await explain(lastWeek());
  expect(explanation).toMatchObject({ change: -189, countBefore: 280, count: 91, isOrdinary: false });
  expect(textsOf(explanation)).toEqual(FALL);
  expect(explanation.parts).toMatchObject([
    { kind: 'source', referrer: 'Instagram', visits: -252, clicks: -189 },
    { kind: 'rest', clicks: 0 },
  ]);
  const shown = await owner.stats(`?${new URLSearchParams(explanation.sentences[1].query)}`);
  expect(shown.uniqueSessions - shown.previous.uniqueSessions).toBe(-252);

  const { body } = await owner.get(`/api/analytics/explain?${lastWeek()}`, { 'accept-language': 'de' });
  expect(textsOf(body)[0]).toBe('Die Klicks sind um 189 gesunken.');
});

test('the assistant gives the same answer to a why that it can read whole', async () => {
  const sources = {
    page: await owner.page(),
    now: Date.now(),
    capabilities: { analytics_insights: true },
    readReport: (query) => owner.must('GET', `/api/analytics?${new URLSearchParams(query)}`),
    explain: (query) => explain(new URLSearchParams(query)),
  };
  const ask = async (text) => word((await replyTo(text, sources as never)).content, 'en');
  const days = `from ${dateOf(7)} to ${dateOf(1)}`;
  expect(await ask(`Why did clicks fall ${days}?`)).toContain(FALL.join(' '));
  expect(await ask(`Why did it drop ${days}?`)).not.toContain(FALL[0]);
  expect(await ask(`Why are my sales down ${days}?`)).toContain('too little to compare');
  expect(await ask(`why did clicks from Direct go down ${days}`)).toContain('Clicks are the same');
  expect(await ask('Why did last week fall?')).toContain('Clicks fell');
  expect(await ask('Why are clicks down?')).toContain('Clicks fell');
});

test('an ordinary change is said to be one, and nothing more', async () => {
  await owner.must('POST', '/api/analytics/notes', { day: dateOf(3), text: 'Played in Köln' });
  const same = await explain(`${lastWeek()}&referrer=Direct`);
  expect([textsOf(same), same.coinciding]).toEqual([['Clicks are the same as in the period before.'], []]);
  expect((await explain(lastWeek())).coinciding).toEqual([
    { kind: 'note', text: expect.stringContaining('Played in Köln') },
  ]);
});

test.each([
  ['a period that has not begun', () => 'from=2999-01-01&to=2999-01-01'],
  ['a period whose predecessor is older than the page', () => `from=${dateOf(14)}&to=${dateOf(1)}`],
  ['all time', () => 'range=all'],
])('%s is not explained, though its parts add up', async (_, query) => {
  const explanation = await explain(query());
  expect(textsOf(explanation)).toEqual(['There is too little to compare.']);
  expect(explanation.parts.reduce((sum, { clicks }) => sum + clicks, 0)).toBe(explanation.change);
});

test('mailings and dead links of those days are named as coinciding', async () => {
  const at = new Date(noonOf(5));
  await server.withDatabase(async (db) => {
    await db
      .collection('mailings')
      .insertOne({ _id: randomUUID(), pageId, subject: 'New single', queued: 3, sendAt: at });
    const check = { _id: randomUUID(), pageId, url: 'https://gone.example', status: 'broken', failingSince: at };
    await db.collection('linkChecks').insertOne(check);
  });
  const { coinciding, sentences } = await explain(lastWeek());
  expect(coinciding.map(({ text }) => text).join('\n')).toMatch(/A mailing went out.*\n.*gone.example has been dead/);
  expect(JSON.stringify([sentences, coinciding[0]])).not.toMatch(/single|gone/);
});

test('sign-ups are explained the same way', async () => {
  const signUps = times(14, (day) => day + 1).flatMap((daysAgo) =>
    times(daysAgo > 7 ? 10 : 1, (n) =>
      trafficEvent(noonOf(daysAgo) + 1000 + n, {
        ...INSTAGRAM,
        type: 'ResultRecorded',
        result: 'signup',
        linkId: 'list',
      }),
    ),
  );
  await addTraffic(server, pageId, signUps);
  await server.caughtUp();
  expect(textsOf(await explain(`${lastWeek()}&of=signups`))).toEqual(['Sign-ups fell by 63.', FALL[1]]);
});

test("with compare, a CSV and a client's report have each row's change, and the rows that fell to nothing", async () => {
  const csv = await owner.must('GET', `/api/analytics/export?${lastWeek()}&table=referrers&compare=true`);
  expect(parse(csv, { bom: true })).toEqual([
    ['Source', 'Visitors', 'Share (%)', 'Visits', 'Clicks', 'Visitors (change)', 'Visits (change)', 'Clicks (change)'],
    ['Direct', '140', '83.3', '140', '70', '0', '0', '0'],
    ['Instagram', '28', '16.7', '28', '21', '-252', '-252', '-189'],
    ['TikTok', '0', '0', '0', '0', '-14', '-14', '0'],
  ]);
  expect(await owner.stats(`?${lastWeek()}`)).not.toHaveProperty('previousRows');

  await owner.must('POST', '/api/analytics/notes', { day: dateOf(2), text: 'On the radio', isShared: true });
  const { url } = await owner.must('POST', '/api/analytics/shares', { from: dateOf(7), to: dateOf(1) });
  const opened = await new Client(server).must('POST', '/api/analytics/shares/open', {
    token: url.split('#token=')[1],
  });
  expect(opened.sentences).toEqual(FALL);
  expect(opened.report.previousRows.referrers.map(({ name }) => name)).toContain('TikTok');
  expect(opened.report.notes.map(({ text }) => text)).toEqual(['On the radio']);
  expect(JSON.stringify(opened)).not.toMatch(/Köln|single|signups/);
});

test("a note is checked, and an analyst changes only their own, and nobody another page's", async () => {
  const [analyst, stranger] = [await joinAs(owner, 'analyst'), await signUp(server)];
  const add = (client, fields = {}) =>
    client.post('/api/analytics/notes', { day: '2020-05-01', text: ' Tour\nstarts ', ...fields });
  const [{ body: owners }, { body: analysts }] = [await add(owner), await add(analyst)];
  expect(owners).toMatchObject({ text: 'Tour starts', isShared: false });
  for (const fields of [{ text: ' ' }, { text: 'x'.repeat(141) }, { day: '2020-02-30' }, { day: dateOf(-2) }])
    expect((await add(owner, fields)).status).toBe(400);

  expect((await analyst.delete(`/api/analytics/notes/${owners.id}`)).status).toBe(403);
  expect((await stranger.delete(`/api/analytics/notes/${owners.id}`)).status).toBe(404);
  expect((await analyst.patch(`/api/analytics/notes/${analysts.id}`, { isShared: true })).status).toBe(403);
  await analyst.must('PATCH', `/api/analytics/notes/${analysts.id}`, { text: 'Tour' });
  await owner.must('DELETE', `/api/analytics/notes/${owners.id}`);
  expect((await owner.stats('?month=2020-05')).notes).toEqual([{ ...analysts, text: 'Tour' }]);
});

test('the parts add up to the change in the report, under any filter, zone and moment', async () => {
  const [, moment] = SETTINGS[1];
  const creator = await signUp(server);
  const reports = fc.sample(report, 400).map((each, n) => ({ ...each, visitor: `${each.visitor}${n % 40}` }));
  await addTraffic(server, creator.user.pageId, historyOf(moment, reports).map(toStored));
  await server.caughtUp();
  let changes = 0;
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...SETTINGS), question, fc.option(offset), async ([timeZone], asked, after) => {
      await creator.must('PATCH', '/api/page', { timeZone });
      const asOf = after === null ? {} : { asOf: new Date(Date.parse(moment) + after + 45 * MINUTE).toISOString() };
      const query = new URLSearchParams({ ...queryOf(moment, asked), ...asOf });
      const [{ change, parts }, figures] = [
        await explain(query, creator),
        await creator.must('GET', `/api/analytics?${query}`),
      ];
      expect(change).toBe(figures.totalClicks - figures.previous.totalClicks);
      expect(parts.reduce((sum, { clicks }) => sum + clicks, 0)).toBe(change);
      changes += Math.abs(change);
    }),
    { numRuns: IS_FULL ? 200 : 30 },
  );
  expect(changes).toBeGreaterThan(0);
});

test("History gives an edit's effect, says when it is too early, and suggests a test where that would settle it", async () => {
  const { owner, pageId, link: shop } = await publishedPage(server, { timeZone: 'UTC' });
  const tour = await owner.addLink({ title: 'Tour' });
  // The links were added just now, so the edits lie ahead, with their traffic.
  const rename = (daysAhead, { id }, title) =>
    editInPast(server, pageId, -daysAhead, 'BlockUpdated', { blockId: id, changes: { title } });
  await rename(8, shop, 'New prints');
  await rename(8, tour, 'Tour dates');
  await rename(30, tour, 'Dates');
  // Undone at once, so it has no effect of its own.
  for (const title of ['Typo', 'New prints']) await rename(31, shop, title);
  const days = times(14, (day) => -1 - day).flatMap((daysAgo) => [
    ...visitsOn(daysAgo, 50, { clicks: daysAgo > -8 ? 5 : 20, linkId: shop.id }),
    ...visitsOn(daysAgo, 50, { clicks: 10, linkId: tour.id }),
  ]);
  await addTraffic(server, pageId, days);
  await server.caughtUp();

  expect(await owner.must('GET', '/api/analytics/edits')).toMatchObject([
    { blockId: tour.id, verdict: 'tooEarly' },
    { blockId: tour.id, verdict: 'unclear', before: 10, after: 10, test: { aspect: 'title', b: 'Tour' } },
    { blockId: shop.id, verdict: 'rose', before: 5, after: 20 },
  ]);
});
