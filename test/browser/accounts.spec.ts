import { Client, logIn, newAccount, PASSWORD, signUp } from '../support/client';
import { colorAt, halves } from '../support/pictures';
import { Server } from '../support/server';
import { startSmtp } from '../support/smtp';
import {
  button,
  expect,
  expectUsable,
  FAILED_REQUEST,
  field,
  link,
  openSecurity,
  test,
  toast,
} from './support/fixtures';
import { isChange, network } from './support/network';

async function fill(page, values) {
  for (const [label, value] of Object.entries(values)) await field(page, label).fill(value);
}

async function signIn(page, email, password = PASSWORD) {
  await fill(page, { Email: email, Password: password });
  await button(page, 'Sign In').click();
}

const signUpValues = ({ username, displayName, email, password }) => ({
  Username: username,
  'Display Name': displayName,
  Email: email,
  Password: password,
  'Confirm Password': password,
});

test('the guard leads to sign-in and back', async ({ page, server, expectedErrors }) => {
  const { email } = (await signUp(server)).user;
  await page.goto('/builder');
  await expect(page.getByRole('alert')).toContainText('Please log in to access the builder.');
  await page.goto('/links?from=mail');
  await expect(page).toHaveURL('/auth?redirect=/links%3Ffrom%3Dmail');
  await expect(button(page, 'Sign In')).toBeDisabled();

  await signIn(page, 'nobody');
  await expect(page.getByRole('alert')).toHaveText('Please enter a valid email address');
  expectedErrors.push(/401.*auth\/login/);
  await signIn(page, email, 'not this');
  await expect(page.getByRole('alert')).toHaveText('Incorrect email or password');
  await expect(toast(page)).toContainText('Login Failed');
  await button(page, 'Show password').click();
  await expect(field(page, 'Password')).toHaveAttribute('type', 'text');

  await signIn(page, email);
  await expect(page).toHaveURL('/links?from=mail');
  await expect(toast(page)).toContainText('Welcome back!');
});

test('the redirect parameter never leaves our origin', async ({ page, creator }) => {
  for (const redirect of [
    'https://elsewhere.invalid',
    '//elsewhere.invalid',
    '/\\elsewhere.invalid',
    '/.//elsewhere.invalid',
  ]) {
    await page.goto(`/auth?redirect=${encodeURIComponent(redirect)}`);
    await expect(page).toHaveURL('/dashboard');
    await expect(page.getByRole('heading', { level: 1 })).toContainText(creator.user.displayName);
  }
});

test('sign-up names each problem', async ({ page, server, expectedErrors }) => {
  const { username } = (await signUp(server)).user;
  expectedErrors.push(/409.*auth\/register/);
  await page.goto('/auth');
  await button(page, 'Sign up').click();
  for (const [change, message] of [
    [{ Email: '' }, 'Please fill in all fields'],
    [{ Username: '♾️' }, 'Username can only contain letters, numbers, and underscores'],
    [{ Password: '12345', 'Confirm Password': '12345' }, 'Password must be at least 6 characters long'],
    [{ 'Confirm Password': 'another' }, 'Passwords do not match'],
    [{ Username: username.toUpperCase() }, 'That username is already taken'],
  ] as const) {
    await fill(page, { ...signUpValues(newAccount()), ...change });
    await button(page, 'Create Account').click();
    await expect(page.locator('.ant-alert')).toHaveText(message);
  }
});

test("without mail, Forgot password says whom to ask, and the operator's link works", async ({ page, server }) => {
  const { email } = (await signUp(server)).user;
  await page.goto('/auth');
  await button(page, 'Forgot password?').click();
  await expect(page.getByRole('main')).toContainText('Ask Example Org (help@example.com) for a password reset link.');

  await page.goto((await server.run('user', 'reset-link', email)).stdout.trim());
  await fill(page, { 'New Password': 'a new password', 'Confirm New Password': 'a new password' });
  await expectUsable(page);
  await button(page, 'Save Password').click();
  await expect(page).toHaveURL('/dashboard');
  await logIn(server, email, 'a new password');
});

test('with mail, an address is corrected and confirmed, and a password is recovered', async ({
  page,
  context,
  expectedErrors,
}) => {
  const smtp = await startSmtp();
  const server = await Server.start(smtp.settings);
  const account = newAccount();
  try {
    await page.goto(`${server.url}/auth`);
    await button(page, 'Sign up').click();
    await fill(page, signUpValues({ ...account, email: 'typo@example.com' }));
    await button(page, 'Create Account').click();
    await expect(toast(page)).toContainText("We've sent you a confirmation link to complete your registration.");
    await expectUsable(page);

    expectedErrors.push(/403.*auth\/login/, /400.*auth\/(check-link|reset)/, FAILED_REQUEST);
    await button(page, 'Back to sign in').click();
    await signIn(page, 'typo@example.com');
    await button(page, 'Correct it').click();
    await field(page, 'Correct email').fill(account.email);
    smtp.replies.set(account.email, '554 5.7.1 Relay access denied');
    await button(page, 'Resend Email').click();
    await expect(page.getByRole('alert')).toContainText('could not be sent');
    smtp.replies.clear();
    await button(page, 'Resend Email').click();
    await expect(page.getByRole('main')).toContainText(`sent to ${account.email}`);

    await page.goto(smtp.lastLinkTo(account.email));
    await expect(page).toHaveURL(`${server.url}/dashboard`);
    await context.clearCookies();
    await page.goto(smtp.lastLinkTo(account.email));
    await expect(page.getByRole('alert')).toContainText('expired or was already used');

    await link(page.getByRole('main'), 'Sign In').click();
    await (await logIn(server, account.email)).must('POST', '/api/keys', { name: 'Laptop', access: 'read' });
    await button(page, 'Forgot password?').click();
    await field(page, 'Email').fill(account.email);
    await smtp.mailAfter(account.email, () => button(page, 'Send Reset Link').click());
    await expect(page.getByRole('alert')).toContainText('Check your email');
    await page.goto(smtp.lastLinkTo(account.email));
    await expect(page.getByRole('alert')).toContainText('This also revokes your 1 API key');
    await fill(page, { 'New Password': 'a new password', 'Confirm New Password': 'a new password' });
    await network(page).loseOneAnswer();
    await button(page, 'Save Password').click();
    await expect(page).toHaveURL(`${server.url}/dashboard`);
    await page.goto(smtp.lastLinkTo(account.email));
    await expect(page.getByRole('alert')).toContainText('expired or was already used');
    await expect(button(page, 'Save Password')).toBeHidden();

    const elsewhere = newAccount();
    await new Client(server).post('/api/auth/register', elsewhere);
    await page.goto(smtp.lastLinkTo(elsewhere.email));
    await fill(page, { Password: 'my own password', 'Confirm Password': 'my own password' });
    await button(page, 'Save Password').click();
    await expect(page).toHaveURL(`${server.url}/dashboard`);
    await logIn(server, elsewhere.email, 'my own password');
  } finally {
    await context.close();
    await Promise.all([server.stop(), smtp.close()]);
  }
});

test('an unreachable server gives the authentication error, and Retry recovers', async ({
  page,
  creator,
  expectedErrors,
}) => {
  expectedErrors.push(FAILED_REQUEST);
  await page.route('**/api/auth/resume', (route) => route.abort());
  await page.goto('/dashboard');
  await expect(page.getByText('Checking authentication...')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Authentication Error' })).toBeVisible();
  await page.unroute('**/api/auth/resume');
  await button(page, 'Retry').click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText(creator.user.displayName);
});

test('the profile is edited without undoing another tab, and a refusal keeps what was typed', async ({
  page,
  server,
  creator,
  expectedErrors,
}) => {
  const taken = (await signUp(server)).user.username;
  expectedErrors.push(/409.*api\/page/);
  await page.goto('/profile');
  await expect(page.getByRole('region', { name: 'Account' })).toContainText(creator.user.email);

  await fill(page, { 'Display Name': ' ' });
  await button(page, 'Save Changes').click();
  await expect(page.getByText('Display name is required')).toBeVisible();
  await fill(page, { 'Display Name': 'Nova Ray', Username: taken });
  await button(page, 'Save Changes').click();
  await expect(page.locator('.ant-alert-error')).toHaveText('That username is already taken');
  await expect(field(page, 'Display Name')).toHaveValue('Nova Ray');

  await creator.must('PATCH', '/api/page', { bio: 'From another tab' });
  await expect(field(page, 'Bio')).toHaveValue('From another tab');
  await fill(page, { Username: `${taken}_2` });
  await button(page, 'Save Changes').click();
  await expect(toast(page)).toContainText('Your profile has been updated successfully.');
  await expect(button(page, 'Account menu')).toHaveText('NR');

  await field(page, 'Time zone').fill('Melb');
  await field(page, 'Time zone').press('Enter');
  await field(page, 'Count views and clicks').click();
  await expect.poll(creator.page).toMatchObject({
    username: `${taken}_2`,
    displayName: 'Nova Ray',
    bio: 'From another tab',
    timeZone: 'Australia/Melbourne',
    settings: { analyticsEnabled: false },
  });
});

test('a picture is cropped, fitted and removed, and a file that is none is named', async ({
  page,
  creator,
  expectedErrors,
}) => {
  expectedErrors.push(/400.*api\/pictures/);
  const choose = (buffer) =>
    page.locator('input[type=file]').setInputFiles({ name: 'me.png', mimeType: 'image/png', buffer });
  const logo = await halves(1200, 300).png().toBuffer();
  async function save() {
    await button(page, 'Save Picture').click();
    await expect(page.getByRole('dialog')).toBeHidden();
    return (await creator.get(`/pictures/${(await creator.page()).pictureId}.webp`)).bytes;
  }
  await page.goto('/profile');

  await choose(Buffer.from('%PDF-1.7'));
  await expect(page.getByRole('alert')).toContainText('That is a PDF document, not a picture.');

  await choose(logo);
  const area = page.getByRole('application');
  for (let presses = 0; presses < 15; presses++) await area.press('ArrowLeft');
  await expectUsable(page);
  expect(await colorAt(await save(), 0.05, 0.5)).toBe('blue');

  await choose(logo);
  await page.getByText('Show all of it').click();
  const fitted = await save();
  expect([await colorAt(fitted, 0.05, 0.5), await colorAt(fitted, 0.5, 0.1)]).toEqual(['red', 'clear']);

  await button(page, 'Remove').click();
  await expect(button(page, 'Upload Picture')).toBeVisible();
  await button(page, 'Undo').click();
  await expect(button(page, 'Change Picture')).toBeVisible();
});

test('the password is changed, and every device is signed out', async ({ page, server, creator }) => {
  await page.goto('/profile');
  await openSecurity(page, 'Password');
  await fill(page, {
    'Current Password': PASSWORD,
    'New Password': 'a new password',
    'Confirm New Password': 'a new password',
  });
  await button(page, 'Change Password').click();
  await expect(toast(page)).toContainText('Password changed');

  const phone = await logIn(server, creator.user.email, 'a new password');
  await openSecurity(page, 'Devices');
  await button(page, 'Sign Out Everywhere').click();
  await expect(page).toHaveURL('/');
  expect((await phone.get('/api/page')).status).toBe(401);
});

test('a form that is filled and sent in one go, as by a password manager, signs in', async ({ page, server }) => {
  const { email } = (await signUp(server)).user;
  await page.goto('/auth');
  await expect(button(page, 'Sign In').last()).toBeDisabled();
  await page.evaluate(
    (values) => {
      const inputs = [...document.querySelectorAll('input')];
      inputs.forEach((input, index) => {
        Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value').set.call(input, values[index]);
        input.dispatchEvent(new Event('input', { bubbles: true }));
      });
      inputs[0].form.querySelector<HTMLElement>('[type=submit]').click();
    },
    [email, PASSWORD],
  );
  await expect(page).toHaveURL('/dashboard');
});

test('a form sends only what was changed in it, follows the rest, and keeps it until signing out', async ({
  page,
  creator,
}) => {
  await page.goto('/profile');
  await field(page, 'Search description').fill('Typed here');
  await field(page, 'Bio').fill('Not saved yet');
  await creator.must('PATCH', '/api/page', { seoTitle: 'From elsewhere', bio: 'Also from elsewhere' });
  await expect(field(page, 'Search title')).toHaveValue('From elsewhere');
  const [request] = await Promise.all([page.waitForRequest(isChange), button(page, 'Save Listing').click()]);
  expect(request.postDataJSON()).toEqual({ seoDescription: 'Typed here', expected: { seoDescription: '' } });
  await expect(toast(page)).toContainText('Search listing updated');

  await link(page, 'Dashboard').click();
  await expect(toast(page)).toContainText('Your changes are kept');
  await page.goto('/profile');
  await expect(field(page, 'Bio')).toHaveValue('Not saved yet');
  await expect(button(page, 'Keep Mine')).toBeVisible();

  const inStorage = () => page.evaluate(() => JSON.stringify(localStorage));
  expect(await inStorage()).toContain('Not saved yet');
  await button(page, 'Account menu').click();
  await page.getByRole('menuitem', { name: 'Logout' }).click();
  await expect(toast(page)).toContainText('Logged out');
  expect(await inStorage()).not.toContain('Not saved yet');
});
