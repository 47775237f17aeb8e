import { addFallenWeek, dateOf, editInPast, lastWeek, visitsOn } from '../support/story';
import { addTraffic } from '../support/traffic';
import { times } from '../support/wait';
import { button, expect, expectUsable, field, link, PHONE_SCREEN, test, toast } from './support/fixtures';

test.use(PHONE_SCREEN);

const firstCells = (table) =>
  table.locator('tbody tr').evaluateAll((rows) => rows.map((row) => row.cells[0].textContent));

test('on a phone, the first screen says why last week fell, and leads to rows that sort by their change', async ({
  page,
  server,
  creator,
}) => {
  const { id } = await creator.addLink();
  await creator.must('PATCH', '/api/page', { isPublished: true, timeZone: 'UTC' });
  await addFallenWeek(server, creator.user.pageId, id);

  await page.goto(`${server.url}/analytics`);
  const cause = link(page, /^Instagram sent \d+ fewer visits/);
  await expect(cause).toBeInViewport({ ratio: 1 });
  await page.getByText('Show why').click();
  await expectUsable(page);
  await cause.click();
  await expect(button(page, 'Remove Source: Instagram')).toBeVisible();

  await page.goto(`${server.url}/analytics?${lastWeek()}&compare=true`);
  const sources = page.getByRole('table', { name: 'Sources table' });
  await expect(sources.getByRole('row', { name: /TikTok/ })).toContainText('-14');
  await button(sources, 'Visits: sort by change').click();
  await expect.poll(() => firstCells(sources)).toEqual(['Instagram', 'TikTok', 'Direct']);
  await expectUsable(page);

  await page.getByText('Notes', { exact: true }).click();
  await button(page, 'Add a Note').click();
  await field(page, 'What happened').fill('Played in Köln');
  await field(page, 'Day').fill(dateOf(3));
  await page.getByLabel('Show it in all reports for clients').check();
  await button(page, 'Save').click();
  await expect(button(page, /Played in Köln/)).toBeVisible();

  await button(page, 'Choose Alerts').click();
  await page.getByLabel('When visits surge').uncheck();
  await field(page, 'When one day reaches (optional)').fill('500');
  await expectUsable(page);
  await button(page, 'Save').click();
  await expect(toast(page)).toContainText('Alerts saved');
  expect(await creator.must('GET', '/api/analytics/alerts')).toEqual({
    surge: false,
    silence: true,
    threshold: { measure: 'views', count: 500 },
  });

  await link(page, 'Report').click();
  await expect(page.getByRole('article')).toContainText(/Clicks fell by 189.*Played in Köln/);
});

test('History shows what an edit did, and offers the test that would settle it', async ({ page, server, creator }) => {
  const { pageId } = creator.user;
  const { id } = await creator.addLink({ title: 'Tour' });
  await creator.must('PATCH', '/api/page', { isPublished: true, settings: { visitorId: 'stored' } });
  await editInPast(server, pageId, -8, 'BlockUpdated', { blockId: id, changes: { title: 'Tour dates' } });
  await addTraffic(server, pageId, times(14, (day) => visitsOn(-1 - day, 20, { clicks: 5, linkId: id })).flat());
  await server.caughtUp();

  await page.goto(`${server.url}/history`);
  await expect(page.getByText(/25 before, 25 after. That could be chance/)).toBeVisible();
  await link(page, 'Settle it with an A/B test').click();
  await expect(field(page, 'Title for B')).toHaveValue('Tour');
  await button(page, 'Start Test').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await creator.must('GET', '/api/ab-tests')).toMatchObject([{ a: 'Tour dates', b: 'Tour' }]);
});
