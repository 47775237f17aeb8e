import { newAccount, PASSWORD, signUp } from '../support/client';
import { addMember, invite } from '../support/team';
import {
  button,
  expect,
  expectUsable,
  FAILED_REQUEST,
  field,
  link,
  PHONE_SCREEN,
  signInNew,
  view,
  test,
  toast,
} from './support/fixtures';
import { network } from './support/network';

const heading = (page) => page.getByRole('heading', { level: 1 });
const conflict = (page, label) => page.getByRole('group', { name: `Conflict in ${label}` });

test('an invited person signs up, is made an analyst and is removed, each while their screen is open', async ({
  page,
  creator,
  newVisitor,
  expectedErrors,
}) => {
  expectedErrors.push(FAILED_REQUEST);
  const { email } = newAccount();
  await creator.addLink();
  await page.goto('/team');
  await button(page, 'Create Invitation Link').click();
  const url = await page.getByText('/invitation#token=').textContent();
  await expectUsable(page);

  const guest = await newVisitor(PHONE_SCREEN);
  await guest.goto(url);
  await expect(guest.getByText('Join this page as an editor')).toBeVisible();
  await expectUsable(guest);
  await field(guest, 'Email').fill(email);
  await field(guest, 'Choose a Password').fill(PASSWORD);
  const loss = await network(guest).loseOneAnswer();
  await button(guest, 'Create Account and Join').tap();
  await expect(heading(guest)).toHaveText('Mira Sample');
  await loss.end();
  await expect(guest).toHaveURL('/dashboard');
  await link(guest, 'Open Builder').tap();
  await expect(heading(guest)).toHaveText('Builder');

  await expect(page.getByRole('list', { name: 'Open invitations' })).toBeHidden();
  await field(page, `Role of ${email}`).click();
  const lostChange = await network(page).loseOneAnswer();
  await page.getByRole('option', { name: /Analyst/ }).click();
  await expect(toast(page)).toContainText('is now an analyst');
  await lostChange.end();
  await expect(heading(guest)).toHaveText('You cannot edit this page');
  await link(guest, 'Open Analytics').tap();
  await expect(guest.getByText('This page is a draft')).toBeVisible();
  await expect(button(guest, 'Publish')).toBeHidden();
  await button(guest, 'Open menu').tap();
  await expect(guest.getByRole('navigation', { name: /Main|Menu/ }).getByRole('link')).toHaveText([
    'Dashboard',
    'Analytics',
    'History',
    'Profile',
    'My Pages',
    'Team',
    'MCP Settings',
  ]);
  await button(guest, 'Close').tap();
  await link(guest, 'History').tap();
  await guest.getByRole('button', { name: /Created the page/ }).tap();
  await expect(guest.getByRole('region', { name: 'Version 1' })).toBeVisible();
  await expect(guest.getByRole('button', { name: /Restore/ })).toBeHidden();

  await button(page, `More for ${email}`).click();
  await page.getByRole('menuitem', { name: 'Remove' }).click();
  await network(page).loseOneAnswer();
  await button(page.getByRole('dialog'), 'Remove').click();
  await expect(toast(page)).toContainText('Member removed');
  await expect(heading(guest)).toHaveText('This page is not available');
  await link(guest, 'Account Settings').tap();
  await expect(button(guest, 'Delete My Account')).toBeVisible();
  await guest.goto(url);
  await expect(guest.getByText('This invitation no longer works')).toBeVisible();
});

test('someone signs in to accept, hands the page over and leaves, though answers are lost', async ({
  page,
  server,
  expectedErrors,
}) => {
  expectedErrors.push(FAILED_REQUEST);
  const [owner, guest] = await Promise.all([signUp(server, { displayName: 'The Band' }), signUp(server)]);
  async function loseAnswerTo(control, says) {
    const loss = await network(page).loseOneAnswer();
    await control.click();
    await expect(toast(page)).toContainText(says);
    await loss.end();
  }

  await page.goto((await invite(owner, 'owner')).url);
  await button(page, 'Sign in').click();
  await field(page, 'Email').fill(guest.user.email);
  await field(page, 'Password').fill(PASSWORD);
  await button(page, 'Sign In').click();
  await loseAnswerTo(button(page, 'Accept Invitation'), 'You are now an owner of The Band');
  await expect(page).toHaveURL(`/p/${owner.user.pageId}/dashboard`);

  await page.goto((await invite(owner, 'analyst')).url);
  await expect(page.getByText('You are already on this team')).toBeVisible();
  await page.goto(`/p/${owner.user.pageId}/team`);
  await loseAnswerTo(button(page, 'Withdraw'), 'Invitation withdrawn');
  expect(await owner.must('GET', '/api/page/invitations')).toEqual([]);

  await button(page, `More for ${owner.user.email}`).click();
  await page.getByRole('menuitem', { name: 'Hand Over the Page' }).click();
  await loseAnswerTo(button(page, 'Hand Over'), 'Page handed over');
  await expect(page.getByRole('region', { name: 'Invite Someone' })).toBeHidden();
  await button(page, 'Leave').click();
  await loseAnswerTo(button(page.getByRole('dialog'), 'Leave'), 'You left the page');
  await expect(heading(page)).toHaveText('Welcome, Mira Sample');
  expect(await owner.must('GET', '/api/page/members')).toMatchObject([{ userId: owner.user.id, role: 'owner' }]);
});

test('two people edit one form, each chooses what stays, and History says who', async ({
  page,
  server,
  creator,
  newVisitor,
  expectedErrors,
}) => {
  const other = await newVisitor();
  const editor = await addMember(creator, await signInNew(server, other.context()), 'editor');
  // Without live updates, only the server can catch the conflict.
  await other.routeWebSocket(/socket\.io/, () => undefined);
  expectedErrors.push(/409.*api\/page/);
  await Promise.all([page.goto('/profile'), other.goto(`/p/${creator.user.pageId}/profile`)]);
  await expect(field(other, 'Username')).not.toBeEditable();
  const save = (tab) => button(tab, 'Save Changes');

  await field(other, 'Bio').fill('By the editor');
  for (const bio of [' First ', 'By the owner']) {
    await field(page, 'Bio').fill(bio);
    await save(page).click();
    await expect.poll(creator.page).toMatchObject({ bio: bio.trim() });
    await expect(save(page)).not.toHaveClass(/loading/);
  }
  await field(page, 'Bio').fill('Second thoughts');

  await save(other).click();
  await expect(conflict(other, 'Bio')).toContainText('By the owner');
  await expect(field(other, 'Bio')).toHaveValue('By the editor');
  expect((await creator.page()).bio).toBe('By the owner');
  await button(other, 'Keep Mine').click();
  await save(other).click();

  await expect(conflict(page, 'Bio')).toContainText('By the editor');
  await expect(field(page, 'Bio')).toHaveValue('Second thoughts');
  await expect(save(page)).toBeDisabled();
  await expectUsable(page);
  await button(page, 'Use Theirs').click();
  await expect(field(page, 'Bio')).toHaveValue('By the editor');

  await link(page, 'History').click();
  await expect(page.getByRole('listitem').locator('small')).toContainText([editor.user.email, 'You', 'You']);
});

test("a link's form and unsaved colours survive what someone else does to them", async ({ page, creator }) => {
  const { id } = await creator.addLink({ title: 'Prints', isActive: false });
  await page.goto('/links');
  await button(page, 'Edit Prints').click();
  await field(page, 'Title').fill('Posters');
  await creator.must('PATCH', `/api/links/${id}`, { title: 'Postcards', description: 'Signed' });
  await expect(conflict(page, 'Title')).toContainText('Postcards');
  await creator.must('DELETE', `/api/links/${id}`);
  await expect(page.getByText('This link was deleted while you were editing it.')).toBeVisible();
  await button(page, 'Add It Again').click();
  await expect
    .poll(creator.page)
    .toMatchObject({ links: [{ title: 'Posters', description: 'Signed', isActive: false }] });

  await view(page, 'Design').click();
  await page.getByRole('tab', { name: 'Colors', exact: true }).click();
  await field(page, 'Link text').fill('navy');
  await creator.must('PATCH', '/api/theme', { customSettings: { linkTextColor: 'maroon', linkBorderColor: 'teal' } });
  await expect(conflict(page, 'Link text')).toContainText('maroon');
  await button(page, 'Keep Mine').click();
  await button(page, 'Save Changes').click();
  await expect(toast(page)).toContainText('Colors saved');
  expect((await creator.page()).theme.customSettings).toEqual({ linkTextColor: 'navy', linkBorderColor: 'teal' });
});
