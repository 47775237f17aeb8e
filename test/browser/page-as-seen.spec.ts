import { clockTime } from '@domain/page/schedule';
import { pageTargets } from '@domain/page/targets';
import { noonZone } from '../support/noon-zone';
import { addTraffic, trafficEvent } from '../support/traffic';
import { times } from '../support/wait';
import { button, expect, field, stat, test } from './support/fixtures';

const HOUR = 3_600_000;

test("the address keeps the screen's choices, and the page as seen has each click where its visitor saw it", async ({
  page,
  server,
  creator,
}) => {
  const timeZone = noonZone();
  const clock = (hours) => clockTime(Date.now() + hours * HOUR, timeZone);
  await creator.must('PATCH', '/api/page', { timeZone });
  const shop = await creator.addLink({ title: 'Shop' });
  const sale = await creator.addLink({ title: 'Sale', scheduling: { end: clock(3), timezone: timeZone } });
  const text = '[Videos](https://videos.example/) and [blog](https://blog.example/)';
  await creator.must('POST', '/api/blocks', { kind: 'text', text });
  await creator.publish();
  const tested = await creator.must('POST', '/api/ab-tests', { blockId: shop.id, aspect: 'title', b: 'Prints' });
  const blog = pageTargets(tested, Date.now()).at(-1);
  const clicks = (count, linkId, variant) =>
    times(count, () => trafficEvent(Date.now(), { type: 'LinkClicked', linkId, variant, pageVersion: tested.version }));
  await addTraffic(server, creator.user.pageId, [
    ...clicks(23, shop.id, 'a'),
    ...clicks(88, shop.id, 'b'),
    ...clicks(2, sale.id, 'a'),
    ...clicks(1, blog.id, 'a'),
  ]);
  await creator.must('POST', `/api/ab-tests/${tested.test.id}/end`, { keep: 'b' });
  await server.caughtUp();

  await page.goto('/analytics?range=week');
  await expect(page.getByRole('region', { name: 'Top Links' })).toContainText(
    /Shop \/ Prints.*“Shop”: 23 clicks.*“Prints”: 88 clicks/,
  );
  await expect(page.getByRole('img', { name: 'Chart of views' }).locator('[stroke-dasharray]')).toHaveCount(2);
  await button(page, 'See the page as visitors saw it').click();
  const dialog = page.getByRole('dialog');
  const drawn = () =>
    dialog
      .locator('[data-clicks]:not([data-clicks="0"])')
      .evaluateAll((links) => links.map((link) => `${link.textContent} ${link.dataset.clicks}`));
  await expect.poll(drawn).toEqual(['Shop 23', 'Sale 2', 'blog 1']);
  await expect(dialog).not.toContainText('No longer on the page');
  await dialog.getByText('Variant B').click();
  await expect.poll(drawn).toEqual(['Prints 88']);
  await page.keyboard.press('Escape');

  const compare = page.getByLabel('Compare with period before');
  await compare.check();
  await button(page, 'Sale').click();
  await page.getByRole('tab', { name: 'Devices' }).click();
  await page.reload();
  await expect(page.getByRole('tab', { selected: true })).toHaveText('Devices');
  await expect(stat(page, 'Total Clicks')).toHaveText('2');
  await page.goBack();
  await page.goBack();
  await expect(stat(page, 'Total Clicks')).toHaveText('114');
  await expect(compare).toBeChecked();

  for (const now of ['', clock(48)]) {
    await field(page, 'As of').fill(clock(-24));
    await expect(page.getByText('As it stood')).toBeVisible();
    await field(page, 'As of').fill(now);
    await expect(page.getByText(/^Live, in/)).toBeVisible();
    await expect(stat(page, 'Total Clicks')).toHaveText('114');
  }
  await field(page, 'As of').fill(clock(-24));
  await expect(stat(page, 'Total Clicks')).toHaveText('0');
  await button(page, 'See the page as visitors saw it').click();
  await button(page, 'The day after').click();
  await expect(dialog).toContainText(/As of .* hides this day/);
});
