import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { Client } from '../support/client';
import { casesOf } from '../support/full';
import { addTraffic, DESKTOP, trafficEvent } from '../support/traffic';
import {
  button,
  expect,
  expectUsable,
  FAILED_REQUEST,
  field,
  PHONE_SCREEN,
  stat,
  test,
  link,
  toast,
} from './support/fixtures';
import { network } from './support/network';

const DAY = 86_400_000;
const MARKUP = '<img src=x onerror=console.error(1)> été';

const openTab = (page, name) => page.getByRole('tab', { name }).click();
const panel = (page, name) => page.getByRole('region', { name, exact: true });

async function cellsOf(within) {
  // A tab is drawn after its address has changed, and reading all rows waits for none.
  await within.locator('tr').first().waitFor();
  return within.locator('tr').evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));
}

async function choose(page, label, option) {
  await page.getByRole('combobox', { name: label }).click();
  await page.getByRole('option', { name: option }).click();
}

async function addHistory(server, creator) {
  const [shop, tour] = [await creator.addLink({ title: 'Shop' }), await creator.addLink({ title: 'Tour' })];
  await creator.publish();
  const ann = { visitor: 'ann', country: 'DE', referrerHost: 'l.instagram.com', utm: { campaign: MARKUP } };
  const bo = { visitor: 'bo', country: 'BR', userAgent: DESKTOP, visitorKind: 'daily' };
  await addTraffic(server, creator.user.pageId, [
    trafficEvent(Date.now() - 40 * DAY, ann),
    trafficEvent(Date.now() - 10 * DAY, ann),
    trafficEvent(Date.now() - 10 * DAY + 1, { ...ann, type: 'LinkClicked', linkId: shop.id, visibleMs: 90_000 }),
    trafficEvent(Date.now() - 2 * DAY, bo),
    trafficEvent(Date.now() - 2 * DAY + 1, { ...bo, type: 'LinkClicked', linkId: tour.id }),
    trafficEvent(Date.now() - 3 * DAY, { visitor: 'cy', country: 'DE' }),
  ]);
  await server.caughtUp();
}

test('it starts empty, follows a visit live, and says when it cannot load', async ({
  page,
  server,
  creator,
  expectedErrors,
}) => {
  await creator.addLink();
  await creator.publish();
  await page.goto('/analytics');
  const hint = page.getByText('No visits in the last 30 days');
  await expect(hint).toBeVisible();
  for (const [tab, what] of [
    ['Traffic Sources', 'traffic source'],
    ['Devices', 'device'],
    ['Geographic', 'geographic'],
  ]) {
    await openTab(page, tab);
    await expect(page.getByText(`No ${what} data available yet`)).toBeVisible();
  }
  await openTab(page, 'Debug');
  await new Client(server).track(creator.user.pageId);
  await expect(stat(page, 'Total Views')).toHaveText('1');
  await expect(hint).toBeHidden();
  await expect(panel(page, 'Latest Events')).toContainText('"type": "PageViewed"');

  expectedErrors.push(FAILED_REQUEST);
  await page.route('**/api/analytics?*', (route) => route.abort());
  await button(page, 'Refresh').click();
  await expect(page.getByRole('alert')).toContainText('Error: Failed to fetch analytics data');
});

test('ranges, filters and the comparison change the figures, which explain themselves', async ({
  page,
  server,
  creator,
}) => {
  await addHistory(server, creator);
  await page.goto('/analytics');
  const expectFigures = async (figures) => {
    for (const [label, text] of Object.entries(figures)) await expect(stat(page, label)).toHaveText(text);
  };
  await expectFigures({
    'Total Views': '3',
    'Unique Visitors': '3',
    'Avg. Visit Duration': '1.5m',
    'Bounce Rate': '33.3%',
    'This Week': '2',
    Today: '0',
  });
  await expect(page.getByText('Such visitors count again each day.')).toBeVisible();
  await button(page, 'About Bounce Rate').focus();
  await expect(page.getByRole('tooltip')).toHaveText('The share of visits in which no link was clicked.');

  await page.getByLabel('Compare with period before').check();
  await expect(page.getByRole('group', { name: 'Total Views' })).toContainText('▲ 200.0%, was 1 by this time');
  await expect(page.getByText(/compared with .* up to \d\d:\d\d/)).toBeVisible();
  await choose(page, 'Link', 'Shop');
  await expectFigures({ 'Total Clicks': '1', 'Total Views': '3', 'Click Rate': '33.3%' });
  await choose(page, 'Device', 'Mobile');
  await choose(page, 'Period', 'All time');
  await page.reload();
  await expectFigures({ 'Total Views': '3', 'Unique Visitors': '2', 'Total Clicks': '1' });

  await choose(page, 'Period', 'Custom range');
  await field(page, 'To').fill(new Date(Date.now() - 20 * DAY).toISOString().slice(0, 10));
  await expectFigures({ 'Total Views': '1', 'Total Clicks': '0' });
});

test("an export has the screen's columns and numbers, and a campaign's markup stays text", async ({
  page,
  server,
  creator,
}) => {
  await addHistory(server, creator);
  await page.goto('/analytics');
  await openTab(page, 'Traffic Sources');

  async function download(name) {
    await button(page, 'Export').click();
    const [file] = await Promise.all([page.waitForEvent('download'), page.getByRole('menuitem', { name }).click()]);
    return readFileSync(await file.path());
  }
  expect(parse(await download('Campaigns (CSV)'), { bom: true })).toEqual(await cellsOf(panel(page, 'Campaigns')));
  expect((await download('All raw events')).toString().trim().split('\n')).toHaveLength(10);

  await button(page, MARKUP).click();
  await expect(page.getByRole('group', { name: 'Active filters' })).toContainText(MARKUP);
  await expect(stat(page, 'Total Views')).toHaveText('1');
  expect(parse(await download('Campaigns (CSV)'), { bom: true })).toHaveLength(2);
});

test.describe('on a phone', () => {
  test.use(PHONE_SCREEN);

  test('four taps show what returning visitors from Instagram in Germany clicked last month, and the page as they saw it', async ({
    page,
    server,
    creator,
  }) => {
    const [shop, tour] = [await creator.addLink({ title: 'Shop' }), await creator.addLink({ title: 'Tour' })];
    await creator.publish();
    const now = new Date();
    const lastMonth = Date.UTC(now.getUTCFullYear(), now.getUTCMonth() - 1, 15, 12);
    const visit = (visitor, time, country, referrerHost, linkId) =>
      [{}, { type: 'LinkClicked', linkId }].map((fields, n) =>
        trafficEvent(time + n, { visitor, country, referrerHost, ...fields }),
      );
    await addTraffic(server, creator.user.pageId, [
      ...['ann', 'bo', 'cy'].map((visitor) => trafficEvent(lastMonth - 60 * DAY, { visitor })),
      ...visit('ann', lastMonth, 'DE', 'l.instagram.com', shop.id),
      ...visit('bo', lastMonth, 'BR', 'l.instagram.com', tour.id),
      ...visit('cy', lastMonth, 'DE', 't.co', tour.id),
      ...visit('dee', lastMonth, 'DE', 'l.instagram.com', tour.id),
    ]);
    await server.caughtUp();
    await page.goto('/analytics');
    await expect(page.getByRole('img', { name: 'Chart of views' })).toBeInViewport({ ratio: 1 });

    for (const name of [
      new Date(lastMonth).toLocaleString('en', { month: 'long' }),
      'Instagram',
      'Germany',
      'Returning',
    ]) {
      await button(page, name).click();
      await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
    }
    await page.reload();
    await expect(stat(page, 'Unique Visitors')).toHaveText('1');
    await expect(panel(page, 'Top Links').getByRole('button', { pressed: false, name: /Shop|Tour/ })).toHaveText([
      'Shop',
    ]);

    await button(page, 'Remove Visitors: Returning').click();
    await button(page, 'See the page as visitors saw it').click();
    await field(page, 'Day').fill(new Date(lastMonth).toISOString().slice(0, 10));
    await expect(page.getByRole('dialog')).toContainText(
      '2 views and 2 clicks that day. The page had not been made yet.',
    );
    await addTraffic(server, creator.user.pageId, visit('ann', Date.now() - 10, 'DE', 'l.instagram.com', tour.id));
    await field(page, 'Day').fill(new Date().toISOString().slice(0, 10));
    await expect(page.getByRole('dialog').locator('[data-clicks="1"]')).toHaveText(['Tour']);
  });
});

test('a client gets a report on one sheet until it is revoked, a recount agrees, and the owner erases it all', async ({
  page,
  server,
  creator,
  newVisitor,
  expectedErrors,
}) => {
  expectedErrors.push(FAILED_REQUEST);
  await addHistory(server, creator);
  await page.goto('/analytics?country=DE');
  await button(page, 'Recount From the Log').click();
  await expect(panel(page, 'Verify')).toContainText(
    'The figures agree6 stored events give 4 views, 2 clicks and 3 visitors',
  );

  const withLostAnswer = async (control, says) => {
    const loss = await network(page).loseOneAnswer();
    await control.click();
    await expect(toast(page)).toContainText(says);
    await loss.end();
  };
  await link(page, 'Report').click();
  await button(page, 'Share').click();
  await withLostAnswer(button(page, 'Create Link'), 'Link ready');
  const client = await newVisitor(PHONE_SCREEN);
  await client.goto(await field(page, 'Address').inputValue());
  await expect(stat(client, 'Total Views')).toHaveText('2');
  await expect(client.getByRole('article')).toContainText('Country: Germany');
  await expectUsable(client);
  for (const format of ['A4', 'Letter'])
    expect((await client.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
  await withLostAnswer(button(page, 'Revoke'), 'Link revoked');
  await client.reload();
  await expect(client.getByRole('heading')).toHaveText('This link no longer works');

  await page.goto('/profile');
  await button(page, 'Erase Statistics').click();
  await page.getByRole('dialog').getByRole('textbox').fill(creator.user.username);
  await withLostAnswer(button(page, 'Erase'), 'Statistics erased');
  expect((await creator.stats('?range=all')).totalViews).toBe(0);
});

test('each visitor gets one variant from the first paint, keeps it, and is counted under it', async ({
  page,
  server,
  creator,
  newVisitor,
}) => {
  const [, second] = [await creator.addLink({ title: 'First' }), await creator.addLink({ title: 'Second' })];
  const { url } = await creator.publish();
  const { test } = await creator.must('POST', '/api/ab-tests', { blockId: second.id, aspect: 'position', b: 1 });
  const ORDERS = { a: ['First', 'Second'], b: ['Second', 'First'] };
  const titlesOn = (visitor) => visitor.locator('.lf-links a:visible');

  const visitor = await newVisitor();
  // Fires as the parser reaches the body, before anything of it can be painted.
  await visitor.addInitScript(() =>
    new MutationObserver(
      () => document.body && (window['early'] ??= document.documentElement.dataset.variant ?? 'none'),
    ).observe(document, { childList: true, subtree: true }),
  );
  const seen = { a: 0, b: 0 };
  for (let n = 0; n < 40 && Math.min(seen.a, seen.b) === 0; n++) {
    await Promise.all([visitor.waitForResponse('**/api/track'), visitor.goto(url)]);
    const variant = await visitor.evaluate(() => window['early']);
    await Promise.all([visitor.waitForResponse('**/api/track'), visitor.reload()]);
    await expect(titlesOn(visitor)).toHaveText(ORDERS[variant]);
    seen[variant]++;
    await visitor.evaluate(() => localStorage.clear());
  }
  await creator.must('PATCH', '/api/page', { bio: 'Edited meanwhile' });
  await expect(visitor.getByText('Edited meanwhile')).toBeVisible();
  await expect(titlesOn(visitor)).toHaveText(ORDERS[await visitor.evaluate(() => window['early'])]);
  await expectUsable(visitor);
  const plain = await newVisitor({ javaScriptEnabled: false });
  await plain.goto(url);
  await expect(titlesOn(plain)).toHaveText(ORDERS.a);

  await server.caughtUp();
  expect(await creator.must('GET', '/api/ab-tests')).toMatchObject([
    { id: test.id, sides: { a: { visitors: seen.a }, b: { visitors: seen.b } } },
  ]);
  await page.goto('/analytics');
  await openTab(page, 'A/B Tests');
  await expect(page.getByText('Too early to say')).toBeVisible();
  await button(page, 'Adopt B').click();
  await expect(titlesOn(visitor)).toHaveText(ORDERS.b);
  await expect(page.getByText('B was kept')).toBeVisible();
});

test("a mailing's link to a form under a test leads to it in both variants", async ({ creator, newVisitor }) => {
  await creator.must('POST', '/api/blocks', { kind: 'text', text: 'A line\n\n'.repeat(40) });
  await creator.must('POST', '/api/blocks', { id: 'ask', kind: 'form', title: 'Write to me' });
  const { url } = await creator.publish();
  await creator.must('POST', '/api/ab-tests', { blockId: 'ask', aspect: 'title', b: 'Book me' });

  const [visitor, seen] = [await newVisitor(), new Set()];
  for (let n = 0; n < 40 && seen.size < 2; n++) {
    await visitor.goto(`${url}?n=${n}#form-ask`);
    await expect(visitor.locator('form:visible')).toBeInViewport();
    seen.add(await visitor.evaluate(() => (localStorage.clear(), document.documentElement.dataset.variant)));
  }
  expect([...seen].sort()).toEqual(['a', 'b']);
  await expect(visitor.locator('#form-ask')).toHaveCount(1);
});

const SIZES = Object.entries({ phone: PHONE_SCREEN, desktop: {} });

for (const [size, options] of casesOf(SIZES, SIZES.slice(0, 1))) {
  test.describe(size, () => {
    test.use(options);

    test('every tab draws its charts and is accessible', async ({ page, server, creator }) => {
      await addHistory(server, creator);
      await page.goto('/analytics');
      for (const [tab, charts] of Object.entries({
        Overview: 1,
        'Traffic Sources': 2,
        Devices: 2,
        Geographic: 2,
        'A/B Tests': 1,
        Debug: 1,
      })) {
        await openTab(page, tab);
        await expect(
          page.getByRole('img', { name: /^(Chart|Map) of/ }).filter({ has: page.locator('svg path') }),
        ).toHaveCount(charts);
        if (tab === 'Geographic')
          expect((await cellsOf(panel(page, 'Countries')))[1]).toEqual(['Germany', '2', '66.7']);
        await expectUsable(page);
      }
    });
  });
}
