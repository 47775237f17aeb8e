import { publishedPage } from '../support/client';
import { Server } from '../support/server';
import { startTcpRelay } from '../support/tcp-relay';
import { button, expect, FAILED_REQUEST, link, linkTitles, signInNew, test, toast } from './support/fixtures';

test('a second tab, the preview and a visitor follow edits, also after a lost connection, with no new view', async ({
  server,
  creator,
  page,
  newVisitor,
  expectedErrors,
}) => {
  const first = await creator.addLink({ title: 'First' });
  await creator.publish();
  const relay = await startTcpRelay(server.settings.PORT);
  const origin = `http://127.0.0.1:${relay.port}`;
  const [preview, visitor] = [await page.context().newPage(), await newVisitor()];
  await Promise.all([
    page.goto(`${origin}/links`),
    preview.goto(`${origin}/preview`),
    visitor.goto(`${origin}/u/${creator.user.username}`),
  ]);
  const allShow = (titles) =>
    Promise.all(
      [linkTitles(page), preview.locator('.lf-link'), visitor.locator('.lf-link')].map((list) =>
        expect(list).toHaveText(titles),
      ),
    );

  try {
    await allShow(['First']);
    await creator.addLink({ title: 'Second' });
    await allShow(['First', 'Second']);

    expectedErrors.push(FAILED_REQUEST);
    relay.cut();
    await creator.must('DELETE', `/api/links/${first.id}`);
    relay.mend();
    await allShow(['Second']);

    await creator.must('PATCH', '/api/page', { username: `${creator.user.username}_2` });
    await expect(visitor).toHaveURL(`${origin}/u/${creator.user.username}_2`);
    await creator.must('PATCH', '/api/page', { isPublished: false });
    await expect(visitor.getByRole('heading')).toHaveText('Profile not found');
    // The visitor's socket comes back while there is no page, and is refused.
    const refusal = new Promise((resolve) =>
      visitor.on('websocket', (socket) =>
        socket.on('framereceived', ({ payload }) => payload.includes('page_not_found') && resolve(null)),
      ),
    );
    relay.cut();
    relay.mend();
    await refusal;
    await creator.publish();
    await allShow(['Second']);
    expect((await creator.stats()).totalViews).toBe(1);
  } finally {
    relay.close();
  }
});

test('two tabs outlive their access tokens, and signing out of one signs out the other', async ({ page, context }) => {
  const server = await Server.start({ ACCESS_TOKEN_SECONDS: 4 });
  try {
    const creator = await signInNew(server, context);
    await creator.addLink({ title: 'First' });
    const other = await context.newPage();
    await Promise.all([page, other].map((tab) => tab.goto(`${server.url}/links`)));
    for (let renewals = 0; renewals < 2; renewals++) {
      await Promise.all([page, other].map((tab) => tab.waitForResponse('**/api/auth/resume')));
    }

    await page.getByRole('switch', { name: 'Show First' }).click();
    await expect(other.getByRole('switch', { name: 'Show First' })).not.toBeChecked();

    await button(page, 'Account menu').click();
    await page.getByRole('menuitem', { name: 'Logout' }).click();
    await expect(page).toHaveURL(`${server.url}/`);
    await expect(toast(page)).toContainText('You have been successfully logged out.');
    await expect(other).toHaveURL(`${server.url}/auth?redirect=/links`);
    await expect(toast(other)).toContainText('Session Expired');
  } finally {
    await context.close();
    await server.stop();
  }
});

test("a visitor's page follows edits though its script failed to load at first", async ({
  server,
  page,
  expectedErrors,
}) => {
  expectedErrors.push(FAILED_REQUEST);
  const { owner, path } = await publishedPage(server);
  await page.route('**/assets/live-*', (route) => route.abort(), { times: 1 });
  await Promise.all([page.waitForEvent('requestfailed'), page.goto(path)]);
  await owner.addLink({ title: 'Tour' });
  await expect(page.locator('.lf-link')).toHaveText(['Prints', 'Tour']);
});

test("a live update keeps the visitor's players, carousel and place, and follows the language", async ({
  server,
  page,
}) => {
  const { owner, path } = await publishedPage(server);
  const add = (block) => owner.must('POST', '/api/blocks', block);
  const group = await add({ kind: 'group', title: 'Shop', layout: 'carousel' });
  for (const title of 'ABCDE') await add({ kind: 'link', title, url: `${title}.example`, groupId: group.id });
  for (const title of ['One', 'Two'])
    await add({ kind: 'link', title, url: `youtu.be/abcDEF12${title}`, display: 'player' });
  let loads = 0;
  await page.route(/youtube/, (route) => route.fulfill({ contentType: 'text/html', body: `Load ${++loads}` }));
  await page.setViewportSize({ width: 390, height: 400 });
  await page.goto(path);
  const carousel = page.locator('[data-layout=carousel]');
  const second = page.getByRole('link', { name: /^Two/ });
  await link(page, 'E').scrollIntoViewIfNeeded();
  await page.getByRole('link', { name: /^One/ }).click();
  await second.click();
  await expect.poll(() => loads).toBe(2);
  const place = async () => [
    await carousel.evaluate((list) => list.scrollLeft),
    Math.round((await second.boundingBox()).y),
  ];
  const before = await place();
  expect(before[0]).toBeGreaterThan(100);

  await owner.must('PATCH', '/api/page', { bio: 'A bio that pushes everything down. '.repeat(4), language: 'de' });
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
  expect(await place()).toEqual(before);
  await expect(second).toBeFocused();

  await owner.must('PATCH', '/api/page', { language: 'ar' });
  await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
  await expect(page.locator('[aria-expanded=true] + iframe')).toHaveCount(2);
  expect(loads).toBe(2);
});

test('Analytics says when it is disconnected, and a screen that cannot load says so', async ({
  server,
  creator,
  page,
  expectedErrors,
}) => {
  expectedErrors.push(FAILED_REQUEST, /dynamically imported module|preload/);
  const relay = await startTcpRelay(server.settings.PORT);
  try {
    await page.goto(`http://127.0.0.1:${relay.port}/analytics`);
    await expect(page.getByText('Live, in')).toBeVisible();
    relay.cut();
    await expect(page.getByText('Disconnected, in')).toBeVisible();
    relay.mend();
    await expect(page.getByText('Live, in')).toBeVisible();

    relay.cut();
    await link(page, 'History').click();
    // Until then, Analytics may have a Try Again of its own.
    await expect(page.getByText('This screen could not be loaded')).toBeVisible();
    await button(page, 'Try Again').click();
    await expect(page.getByText('Linkfold still cannot be reached.')).toBeVisible();
    relay.mend();
    await button(page, 'Try Again').click();
    await expect(page.getByText(`Created the page as @${creator.user.username}`)).toBeVisible();
  } finally {
    relay.close();
  }
});
