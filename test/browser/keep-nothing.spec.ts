import { publishedPage } from '../support/client';
import { button, expect, link, stat, test } from './support/fixtures';

/** Notes every way into the browser's storage that a script takes, even to read. */
function watchStorage() {
  const touched = (globalThis.touched = []);
  const watch = (owner, name) => {
    const { get, set } = Object.getOwnPropertyDescriptor(owner, name);
    const noting = (access) =>
      access &&
      function (...values) {
        touched.push(name);
        return access.apply(this, values);
      };
    Object.defineProperty(owner, name, { get: noting(get), set: noting(set) });
  };
  for (const name of ['localStorage', 'sessionStorage', 'indexedDB', 'caches', 'cookieStore']) watch(window, name);
  watch(Document.prototype, 'cookie');
  addEventListener('click', (event) => event.target.closest('a') && event.preventDefault());
}

const takeTouched = (page) => page.evaluate(() => globalThis.touched.splice(0));

test('a page that keeps nothing counts a view and a click, and touches no storage', async ({ server, newVisitor }) => {
  const { owner, path } = await publishedPage(server, { timeZone: 'Europe/Berlin' });
  await owner.must('POST', '/api/blocks', { kind: 'signup', title: 'News' });
  const page = await newVisitor();
  await page.addInitScript(watchStorage);
  await page.goto(server.url + path);
  await link(page, 'Prints').click();
  await expect.poll(() => owner.stats()).toMatchObject({ totalViews: 1, totalClicks: 1, dailyVisitors: 1 });

  await page.locator('input[type=email]').fill('fan@example.com');
  await page.keyboard.press('Enter');
  await expect(page.locator('[data-done]')).toBeVisible();
  await owner.addLink({ title: 'Added live' });
  await expect(link(page, 'Added live')).toBeVisible();
  expect(await takeTouched(page)).toEqual([]);
  expect(await page.context().storageState()).toEqual({ cookies: [], origins: [] });
});

test('an open tab follows the switch, and the statistics say what it costs', async ({ page, creator, newVisitor }) => {
  await creator.addLink();
  const { url } = await creator.publish();
  const visitor = await newVisitor();
  await visitor.addInitScript(watchStorage);
  await visitor.goto(url);
  await page.goto('/analytics');
  await expect(stat(page, 'Unique Visitors')).toHaveText('1');
  await expect(page.getByText('New and Returning')).toBeVisible();

  await page.goto('/profile');
  await page.getByRole('switch', { name: "Keep nothing in visitors' browsers" }).click();
  await expect(visitor.locator('body')).toHaveAttribute('data-track', 'daily');
  expect(await takeTouched(visitor)).toContain('localStorage');
  await link(visitor, 'Prints').click();
  await expect.poll(() => creator.stats()).toMatchObject({ totalClicks: 1, dailyVisitors: 1 });
  expect(await takeTouched(visitor)).toEqual([]);

  for (const screen of ['/analytics/report', '/analytics']) {
    await page.goto(screen);
    await expect(page.getByText('For part of this period the page kept nothing')).toBeVisible();
    await expect(stat(page, 'Visitors, Counted Daily')).toBeVisible();
    // The page is new, so it has no period before.
    await expect(page.getByText('Compared with')).toHaveCount(0);
    await expect(page.getByText('New and Returning', { exact: true })).toHaveCount(0);
  }
  await page.getByRole('tab', { name: 'A/B Tests' }).click();
  await expect(page.getByText('This page keeps nothing')).toBeVisible();
  await expect(button(page, 'Start a Test')).toHaveCount(0);
});
