import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { Client } from '../support/client';
import { addTraffic, DESKTOP, trafficEvent } from '../support/traffic';
import { button, expect, expectUsable, FAILED_REQUEST, field, PHONE_SCREEN, stat, test } from './support/fixtures';

const DAY = 86_400_000;
const MARKUP = '<img src=x onerror=console.error(1)> été';

const openTab = (page, name) => page.getByRole('tab', { name }).click();
const panel = (page, name) => page.getByRole('region', { name, exact: true });
const cellsOf = (within) =>
  within.locator('tr').evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));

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
  const chart = panel(page, 'Campaigns').getByRole('img', { name: 'Chart of' });
  await chart.hover({ position: { x: 200, y: 54 } });
  await expect(chart).toContainText(MARKUP);

  async function download(name) {
    await button(page, 'Export').click();
    const [file] = await Promise.all([page.waitForEvent('download'), page.getByRole('menuitem', { name }).click()]);
    return readFileSync(await file.path());
  }
  expect(parse(await download('Campaigns (CSV)'), { bom: true })).toEqual(await cellsOf(panel(page, 'Campaigns')));
  expect((await download('All raw events')).toString().trim().split('\n')).toHaveLength(10);
});

for (const [size, options] of Object.entries({ phone: PHONE_SCREEN, desktop: {} })) {
  test.describe(size, () => {
    test.use(options);

    test('every tab draws its charts and is accessible', async ({ page, server, creator }) => {
      await addHistory(server, creator);
      await page.goto('/analytics');
      for (const [tab, charts] of Object.entries({
        Overview: 2,
        'Traffic Sources': 3,
        Devices: 3,
        Geographic: 1,
        Debug: 0,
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
