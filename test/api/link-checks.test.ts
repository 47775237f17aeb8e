import { useMailSite } from '../support/mail-site';
import { FETCHING, startOtherSite } from '../support/other-site';
import { eventually } from '../support/wait';

let other;
const site = useMailSite(async () => {
  other = await startOtherSite();
  return FETCHING;
});
const { server } = site;
afterAll(() => other.close());

async function pageLinkingTo(...paths) {
  const page = await site.newPage();
  const { owner, link, email } = page;
  for (const path of paths) await owner.addLink({ title: path, url: other.url + path });
  await owner.must('DELETE', `/api/links/${link.id}`);
  const checks = () => owner.must('GET', '/api/link-checks');
  return {
    ...{ ...page, checks },
    statuses: async () => (await checks()).map(({ status }) => status),
    mails: () => site.smtp.mailTo(email).filter(({ subject }) => subject.includes('broken')),
    async checkNow() {
      expect((await owner.post('/api/link-checks')).status).toBe(202);
      await eventually(async () => expect((await checks()).some(({ isDue }) => isDue)).toBe(false));
      await server.jobsDone();
    },
  };
}

test('a link that dies is reported once, and only after its failure has lasted', async () => {
  other.paths.set('/dies', {});
  const { owner, visitor, pageId, path, checks, statuses, mails, checkNow } = await pageLinkingTo('/dies');
  await checkNow();
  expect(await statuses()).toEqual(['ok']);
  async function comeRound(fields = {}) {
    await site.change('linkChecks', { pageId }, { dueAt: new Date(0), ...fields });
    await server.retryJobs({ name: 'check-links', pageId });
    await eventually(() =>
      server.withDatabase(async (db) =>
        expect(await db.collection('linkChecks').countDocuments({ dueAt: new Date(0) })).toBe(0),
      ),
    );
    await server.jobsDone();
  }

  other.paths.set('/dies', { status: 410 });
  await comeRound();
  expect([await statuses(), mails()]).toEqual([['unknown'], []]);
  await comeRound({ failingSince: new Date(Date.now() - 6 * 3_600_000) });
  await comeRound();
  expect(await checks()).toMatchObject([{ status: 'broken', reason: 'notFound', items: [{ title: '/dies' }] }]);
  expect(mails()).toMatchObject([{ text: expect.stringContaining(`${other.url}/dies (the page is gone)`) }]);
  expect((await visitor.get(path)).body).toContain(`${other.url}/dies`);

  await owner.must('PATCH', '/api/link-checks', { url: `${other.url}/dies`, isDismissed: true });
  other.paths.set('/dies', {});
  await comeRound();
  expect(await checks()).toMatchObject([{ status: 'ok', isDismissed: false }]);
});

test('a refusal is never broken, one that is left out is never fetched, and a host gets one request at a time', async () => {
  for (const status of [403, 429, 503]) other.paths.set(`/b/${status}`, { status });
  other.paths.set('/b/moved', { status: 301, location: '/elsewhere' });
  const { owner, statuses, mails, checkNow } = await pageLinkingTo('/b/403', '/b/429', '/b/503', '/b/moved', '/acts');
  await owner.must('POST', '/api/short-links', { slug: 'gone', url: `${other.url}/b/gone` });
  await owner.must('PATCH', '/api/link-checks', { url: `${other.url}/acts`, isLeftOut: true });
  await checkNow();
  expect(await statuses()).toEqual(['unknown', 'unknown', 'unknown', 'broken', 'unknown', 'broken']);
  expect([other.requestsFor('/acts'), mails().length]).toEqual([[], 1]);
  const times = other.requestsFor('/b/').map(({ at }) => at);
  // Seven requests, half a second apart. The first may have been slow to leave.
  expect([times.length, times.at(-1) - times[0] > 2500]).toEqual([7, true]);
});

test("a tips block's links are listed", async () => {
  const { owner } = await site.newPage();
  await owner.must('PUT', '/api/payments/tips', { links: ['https://ko-fi.com/mira'] });
  await owner.must('POST', '/api/blocks', { kind: 'tips', title: 'Tips' });
  expect((await owner.must('GET', '/api/link-checks')).map(({ url }) => url)).toContain('https://ko-fi.com/mira');
});
