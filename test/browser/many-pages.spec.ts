import { readFile } from 'node:fs/promises';
import { Client, PASSWORD, signUp } from '../support/client';
import { addMember, addPage } from '../support/team';
import {
  button,
  expect,
  expectUsable,
  FAILED_REQUEST,
  field,
  link,
  linkTitles,
  PHONE_SCREEN,
  signInNew,
  openEditor,
  test,
  toast,
} from './support/fixtures';
import { network } from './support/network';

const switcher = (page) => page.getByRole('button', { name: /^Switch page/ });
const heading = (page) => page.getByRole('heading', { level: 1 });

test('a copy is made, and two tabs each keep to their own page, also when the first is deleted', async ({
  page,
  context,
  creator,
  expectedErrors,
}) => {
  const { pageId: first, username } = creator.user;
  await creator.addLink({ title: 'Prints' });
  await page.goto('/links');
  await expect(linkTitles(page)).toHaveText(['Prints']);
  await expect(switcher(page)).toBeHidden();

  const other = await context.newPage();
  await other.goto('/pages');
  await button(other, 'New Page').click();
  await field(other, 'Display Name').fill('Side Project');
  await field(other, 'Username').fill(`${username}_2`);
  await field(other, 'Start with').click();
  await other.getByRole('option', { name: /A copy of Mira/ }).click();
  await button(other, 'Create Page').click();
  await expect(toast(other)).toContainText('Page created');
  const second = (await creator.must('GET', '/api/pages'))[1].id;
  await expect(other).toHaveURL(`/p/${second}/dashboard`);
  await openEditor(other, 'Links');
  await other.getByRole('switch', { name: 'Show Prints' }).click();
  await creator.addLink({ title: 'Only on the first' });
  await expect(linkTitles(page)).toHaveText(['Prints', 'Only on the first']);
  await expect(page.getByRole('switch', { name: 'Show Prints' })).toBeChecked();
  await expect(linkTitles(other)).toHaveText(['Prints']);
  await expect(other).toHaveTitle('Smart Links · Side Project · Linkfold');

  await switcher(other).click();
  await other.getByRole('link', { name: /Mira Sample/ }).click();
  await expect(other).toHaveURL(`/p/${first}/links`);
  await expect(linkTitles(other)).toHaveCount(2);

  // The first tab has no page in its URL, and must not slide to the one that is now first.
  expectedErrors.push(FAILED_REQUEST);
  await other.goto(`/p/${first}/profile`);
  await button(other, 'Delete…').click();
  await field(other, 'Your Password').fill(PASSWORD);
  await network(other).loseOneAnswer();
  await button(other, 'Delete Page').click();
  await expect(toast(other)).toContainText('Page deleted');
  await expect(other).toHaveURL('/pages');
  await expect(heading(page)).toHaveText('This page is not available');
  await link(page, `Open @${username}_2`).click();
  await expect(heading(page)).toHaveText('Welcome, Side Project');
  await expect(page).toHaveURL('/dashboard');
});

test('a bookmark survives signing in, and signing out forgets its page', async ({ page, server }) => {
  const account = await signUp(server);
  const { pageId: id } = await addPage(account, { displayName: 'Side Project' });
  await page.goto(`/p/${id}/analytics?range=week`);
  await field(page, 'Email').fill(account.user.email);
  await field(page, 'Password').fill(PASSWORD);
  await button(page, 'Sign In').click();
  await expect(switcher(page)).toContainText('Side Project');
  await expect(page).toHaveURL(`/p/${id}/analytics?range=week`);

  await page.goto('/builder#design');
  await expect(page).toHaveURL(`/p/${account.user.pageId}/builder#design`);
  await button(page, 'Account menu').click();
  await page.getByRole('menuitem', { name: 'Logout' }).click();
  await expect(toast(page)).toContainText('Logged out');
  await expect(page).toHaveURL('/');
});

test.describe('on a phone', () => {
  test.use(PHONE_SCREEN);

  test('the overview sorts and exports, and the switcher finds a page among many', async ({
    page,
    server,
    creator,
  }) => {
    const { pageId, username } = creator.user;
    await creator.addLink();
    await creator.publish();
    await new Client(server).track(pageId);
    for (const name of ['Zoë', 'W'.repeat(50), 'A', 'B', 'C', 'D']) await addPage(creator, { displayName: name });
    await server.caughtUp();

    await page.goto(`/p/${pageId}/pages`);
    const firstRow = page.locator('tbody tr').first();
    await expect(firstRow.getByRole('cell')).toHaveText(['Live', '1', '0', 'New', '']);
    await expectUsable(page);
    await button(page, 'Page').tap();
    await expect(firstRow.locator('strong')).toHaveText('A');
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export CSV').tap()]);
    expect(await readFile(await download.path(), 'utf8')).toContain(username);

    await switcher(page).tap();
    const search = field(page.getByRole('dialog'), 'Find a page');
    await search.fill('zoe');
    await expect(page.getByRole('list', { name: 'Pages' }).getByRole('link')).toHaveCount(1);
    await expectUsable(page);
    await search.press('Enter');
    await expect(heading(page)).toHaveText('Zoë');
  });
});

test('deleting an account lists the pages that go with it, and leaves a shared one', async ({
  page,
  context,
  server,
}) => {
  const partner = await signUp(server, { displayName: 'Shared' });
  const account = await signInNew(server, context);
  await addMember(partner, account, 'owner');
  // Without `members:changed`, as when it comes before the new page can be read.
  const heard = [];
  await page.routeWebSocket(/socket\.io/, (socket) =>
    socket.connectToServer().onMessage((message) => {
      heard.push(String(message));
      if (!message.includes('members:changed')) socket.send(message);
    }),
  );
  await page.goto(`/p/${account.user.pageId}/profile`);
  await button(page, 'Delete My Account').click();
  const erased = page.getByRole('list', { name: 'Deleted with your account' }).locator('strong');
  await expect(erased).toHaveText(['Mira Sample']);
  await expect(page.getByRole('list', { name: 'Kept by their other owners' }).locator('strong')).toHaveText(['Shared']);
  // Connecting fetches the list too.
  await expect.poll(() => heard).toContainEqual(expect.stringMatching(/^40/));
  await page.waitForLoadState('networkidle');
  await addPage(account, { displayName: 'Made Meanwhile' });
  await expect(erased).toHaveText(['Mira Sample', 'Made Meanwhile']);

  await field(page, 'Your Password').fill(PASSWORD);
  await button(page, 'Delete Account').click();
  await expect(toast(page)).toContainText('Account deleted');
  expect(await partner.must('GET', '/api/page/members')).toMatchObject([{ userId: partner.user.id }]);
});
