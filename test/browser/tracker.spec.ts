import { publishedPage } from '../support/client';
import { expect, FAILED_REQUEST, link, test } from './support/fixtures';

/** Every report that the page tries to send. */
function reportsOf(page) {
  const reports = [];
  page.on('request', (request) => request.url().endsWith('/api/track') && reports.push(request.postDataJSON()));
  return reports;
}

const queued = (page) => page.evaluate(() => JSON.parse(localStorage.getItem('linkfold.outbox') ?? '[]').length);

const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

/** A page whose clock stands still until the test moves it, and whose links open nothing. */
async function openStopped(page, path) {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.addInitScript(() => addEventListener('click', (event) => event.preventDefault()));
  await page.goto(path);
}

test.describe('live updates', () => {
  test.use({ visitorsStay: false });

  test('load once a visitor has stayed for four seconds, or has come back, and never for one who left', async ({
    server,
    page,
  }) => {
    const { owner, path } = await publishedPage(server);
    const script = page.locator('script[src]');
    await openStopped(page, path);
    await page.clock.runFor(3900);
    await setHidden(page, true);
    await page.clock.runFor(60_000);
    await expect(script).toHaveCount(0);
    await setHidden(page, false);
    await page.clock.runFor(1);
    await expect(script).toHaveCount(1);

    await page.reload();
    await page.clock.runFor(3900);
    await expect(script).toHaveCount(0);
    await owner.addLink({ title: 'Added before the script' });
    await page.clock.resume();
    await expect(link(page, 'Added before the script')).toBeVisible();
  });
});

test('a browser keeps one id, sends only what is stored, and counts a middle click', async ({ server, page }) => {
  const { owner, path } = await publishedPage(server);
  await owner.addLink({ title: 'Status', url: `${server.url}/health` });
  const reports = reportsOf(page);
  await page.goto(`${path}?utm_source=ig&secret=1`, { referer: 'https://l.instagram.com/?u=secret' });
  await link(page, 'Status').click({ button: 'middle' });
  await link(page, 'Status').click({ button: 'right' });
  await page.goto(path);

  await expect
    .poll(() => owner.stats())
    .toMatchObject({
      totalViews: 2,
      totalClicks: 1,
      uniqueVisitors: 1,
      dailyVisitors: 0,
      referrers: [{ name: 'Instagram', clicks: 1 }],
    });
  expect(JSON.stringify(reports)).not.toContain('secret');
});

for (const [signal, script] of Object.entries({
  'Do Not Track': () => Object.defineProperty(navigator, 'doNotTrack', { value: '1' }),
  'Global Privacy Control': () => Object.defineProperty(navigator, 'globalPrivacyControl', { value: true }),
  'blocked storage': () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
  },
})) {
  test(`with ${signal} the view counts, and nothing is kept in the browser`, async ({ server, page, context }) => {
    const { owner, path } = await publishedPage(server);
    await page.addInitScript(script);
    await page.goto(path);
    await expect.poll(() => owner.stats()).toMatchObject({ totalViews: 1, dailyVisitors: 1 });
    expect(await context.storageState()).toEqual({ cookies: [], origins: [] });
  });
}

test('only visible time counts, and only past five seconds', async ({ server, page }) => {
  const { owner, path } = await publishedPage(server);
  const reports = reportsOf(page);
  await openStopped(page, path);
  for (const [visibleMs, hiddenMs] of [
    [4000, 20_000],
    [3000, 0],
  ]) {
    await page.clock.runFor(visibleMs);
    await setHidden(page, true);
    await page.clock.runFor(hiddenMs);
    await setHidden(page, false);
  }
  await expect.poll(() => owner.stats()).toMatchObject({ averageTimeOnPage: 7 });
  expect(reports.map(({ type }) => type)).toEqual(['view', 'leave']);
});

test('with analytics off nothing is sent, until it is switched on', async ({ server, page, context }) => {
  const { owner, path } = await publishedPage(server);
  await owner.must('PATCH', '/api/page', { settings: { analyticsEnabled: false } });
  await owner.addLink({ title: 'Status', url: `${server.url}/health` });
  const reports = reportsOf(page);
  await page.goto(path);
  await Promise.all([page.waitForEvent('popup'), link(page, 'Status').click()]);
  expect([reports, (await context.storageState()).origins]).toEqual([[], []]);

  await owner.must('PATCH', '/api/page', { settings: { analyticsEnabled: true } });
  await expect(page.locator('body')).toHaveAttribute('data-track');
  await link(page, 'Status').click();
  await expect.poll(() => owner.stats()).toMatchObject({ totalViews: 0, totalClicks: 1 });
});

test.describe('when reports fail', () => {
  test.beforeEach(({ expectedErrors }) => void expectedErrors.push(FAILED_REQUEST));

  test('one whose answer was lost is resent after two seconds, and counts once', async ({ server, page }) => {
    const { owner, path } = await publishedPage(server);
    const reports = reportsOf(page);
    await page.route('**/api/track', (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await Promise.all([page.waitForEvent('requestfailed'), openStopped(page, path)]);
    await page.clock.runFor(1999);
    expect([reports.length, await queued(page)]).toEqual([1, 1]);

    await page.clock.runFor(1);
    await expect.poll(() => queued(page)).toBe(0);
    expect(reports).toEqual([reports[0], reports[0]]);
    expect((await owner.stats()).totalViews).toBe(1);
  });

  test('clicks outlast an outage of just under 30 minutes, whoever answers meanwhile, and count once', async ({
    server,
    page,
  }) => {
    const { owner, path } = await publishedPage(server);
    const answers = [
      { status: 503 },
      { status: 404, body: 'No backend' },
      { status: 200, body: 'Sign in to the Wi-Fi' },
    ];
    const reports = reportsOf(page);
    await page.route('**/api/track', (route) => route.fulfill(answers[reports.length % answers.length]));
    await openStopped(page, path);
    await link(page, 'Prints').evaluate((anchor) => anchor.click());
    let tries = 1;
    for (const wait of ['00:02', '00:04', '00:08', '00:16', '29:20']) {
      await expect.poll(() => reports.length).toBe(2 * tries);
      await page.clock.fastForward(wait);
      tries++;
    }
    await expect.poll(() => reports.length).toBe(2 * tries);
    await page.unrouteAll({ behavior: 'wait' });
    await page.clock.runFor(9000);

    await expect.poll(() => queued(page)).toBe(0);
    expect(await owner.stats()).toMatchObject({ totalViews: 1, totalClicks: 1 });
  });

  test('at most 500 wait', async ({ server, page }) => {
    await page.addInitScript(() => (window.fetch = () => Promise.reject(new TypeError('Offline'))));
    await openStopped(page, (await publishedPage(server)).path);
    await link(page, 'Prints').evaluate((anchor) => Array.from({ length: 505 }, () => anchor.click()));
    expect(await queued(page)).toBe(500);
  });

  test('one older than 30 minutes is dropped', async ({ server, page }) => {
    const reports = reportsOf(page);
    await page.route('**/api/track', (route) => route.abort());
    await openStopped(page, (await publishedPage(server)).path);
    await page.clock.fastForward('30:01');
    expect([await queued(page), reports.length]).toEqual([0, 1]);
  });
});
