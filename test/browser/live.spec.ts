import { Server } from '../support/server';
import { startTcpRelay } from '../support/tcp-relay';
import { button, expect, FAILED_REQUEST, linkTitles, signInNew, test, toast } from './support/fixtures';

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
