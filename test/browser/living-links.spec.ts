import { publishedPage } from '../support/client';
import { FETCHING, rssOf, startOtherSite } from '../support/other-site';
import { halves } from '../support/pictures';
import { Server } from '../support/server';
import { button, expect, expectUsable, field, link, PHONE_SCREEN, shareSession, test, toast } from './support/fixtures';

let site, paper;
test.beforeAll(async () => ([site, paper] = [await Server.start(FETCHING), await startOtherSite()]));
test.afterAll(async () => {
  await site.stop();
  paper.close();
  expect(site.logs.filter(({ level }) => level === 'error')).toEqual([]);
});
test.use({ ...PHONE_SCREEN, expectedErrors: [/403/] });

/** By keyboard, as a list that is still sliding open moves under a tap. */
async function choose(page, label, option) {
  const select = page.getByRole('combobox', { name: label });
  await select.press('Enter');
  const list = page.locator(`.ant-select-dropdown:has([id="${await select.getAttribute('id')}_list"])`);
  const active = list.locator('.ant-select-item-option-active');
  while ((await active.textContent()) !== option) await select.press('ArrowDown');
  await select.press('Enter');
}

test('a newspaper adds a feed and a coded link, and mends a link that has died', async ({ page, newVisitor }) => {
  const { owner, link: first } = await publishedPage(site);
  await owner.must('PATCH', `/api/links/${first.id}`, { title: 'Archive', url: `${paper.url}/archive` });
  await owner.addLink({ title: 'Subscribers', url: `${paper.url}/extra` });
  await owner.must('POST', '/api/blocks', {
    kind: 'link',
    title: 'Court report',
    url: `${paper.url}/extra`,
    gate: { type: 'warning', text: 'Violence' },
  });
  paper.paths.set('/extra', {}).set('/photo.png', { body: await halves(60, 40).png().toBuffer() });
  paper.paths.set(
    '/rss',
    rssOf(['River bursts its banks after a night of rain', 'Council elected'], `${paper.url}/photo.png`),
  );
  await shareSession(owner, page.context());
  const sheet = page.getByRole('dialog');

  await page.goto(`${site.url}/builder`);
  await button(page, 'Add').tap();
  await button(sheet, 'Feed').tap();
  await field(sheet, 'URL').fill(`${paper.url}/rss`);
  await button(sheet, 'Add Feed').tap();
  await expect(page.getByText('Council elected')).toBeVisible();
  await button(page, 'Change Subscribers').tap();
  await choose(page, 'Ask visitors first', 'A code');
  await field(sheet, 'Code').fill('courier');
  await button(sheet, 'Save Changes').tap();
  await expect(sheet).toBeHidden();

  const visitor = await newVisitor(PHONE_SCREEN);
  await visitor.goto(`${site.url}/u/${owner.user.username}`);
  await expect(link(visitor, 'Continue')).toBeHidden();
  for (const title of ['Subscribers', 'Court report']) await visitor.getByText(title).tap();
  await expect(link(visitor, 'Continue')).toBeVisible();
  for (const [code, answer] of [
    ['guess', 'not right'],
    ['Courier', 'is right'],
  ]) {
    await field(visitor, 'Code').fill(code);
    await button(visitor, 'Unlock').tap();
    await expect(visitor.getByRole('status').filter({ hasText: answer })).toBeVisible();
  }
  await expectUsable(visitor);
  await link(visitor, 'Subscribers').tap();
  await expect.poll(async () => (await owner.stats()).topLinks).toMatchObject([{ title: 'Subscribers', clicks: 1 }]);

  await page.goto(`${site.url}/links`);
  await button(page, 'Check for broken links').tap();
  await button(page, 'Check Now').tap();
  const attention = page.getByRole('region', { name: 'Needs Your Attention' });
  await expect(attention).toContainText('Archive The page is gone');
  await expectUsable(page);
  await button(attention, 'Fix').tap();
  await field(sheet, 'URL').fill(`${paper.url}/extra`);
  await button(sheet, 'Save Changes').tap();
  await expect(attention).toBeHidden();
});

test('a link is given a short link, whose rule is tried and which is then repointed', async ({ page, newVisitor }) => {
  const { owner, link: first } = await publishedPage(site);
  await shareSession(owner, page.context());
  const dialog = page.getByRole('dialog');
  await page.goto(`${site.url}/builder`);
  await button(page, `Change ${first.title}`).tap();
  await link(dialog, 'Give It a Short Link').tap();
  await field(dialog, 'Its ending').fill('flyer');
  await button(dialog, 'Rules, expiry and campaign').tap();
  await button(dialog, 'Add a Rule').tap();
  await choose(page, 'Goes by', 'Country');
  await dialog.getByRole('group', { name: 'Rule 1' }).getByLabel('Then it leads to').fill('kabul.example');
  await expect(dialog.getByRole('status')).toHaveText(first.url);
  await choose(page, 'Try it as a visitor: Country', 'Afghanistan');
  await expect(dialog.getByRole('status')).toHaveText('https://kabul.example');
  await expectUsable(page);
  await button(dialog, 'Add Short Link').tap();
  await expect(toast(page)).toContainText('Short link saved');

  await button(page, 'Edit flyer').tap();
  await field(dialog, 'Leads to').fill(`${paper.url}/spring`);
  await button(dialog, 'Save Changes').tap();
  await expect(dialog).toBeHidden();
  await expect(button(page, 'Edit flyer')).toBeFocused();
  await button(page, 'Delete flyer').press('Enter');
  await expect(page.getByRole('tooltip')).toContainText('flyer');
  await expect(page.getByRole('tooltip').getByRole('button', { name: 'Delete' })).toBeFocused();
  await button(page, 'Cancel').press('Enter');
  await expect(button(page, 'Delete flyer')).toBeFocused();
  paper.paths.set('/spring?utm_source=qr', { body: 'Spring menu' });
  // Her own tap does not count.
  await page.request.get(`${site.url}/u/${owner.user.username}/flyer`, { maxRedirects: 0 });
  const visitor = await newVisitor(PHONE_SCREEN);
  await visitor.goto(`${site.url}/u/${owner.user.username}/flyer?utm_source=qr`);
  await expect(visitor.getByText('Spring menu')).toBeVisible();
  await expect(page.getByText('0 taps, 1 scan')).toBeVisible();
  await button(page, 'QR Code flyer').tap();
  await expect(dialog.getByRole('img', { name: /QR code for .*\/flyer$/ })).toBeVisible();
});
