import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { logIn, newAccount, PASSWORD } from '../support/client';
import { IS_FULL } from '../support/full';
import { ACTIONS } from './support/actions';
import { button, expect, FAILED_REQUEST, field, openSecurity, PHONE_SCREEN, test, toast } from './support/fixtures';
import { isChange, network } from './support/network';

test.use(PHONE_SCREEN);
test.beforeEach(({ expectedErrors }) => void expectedErrors.push(FAILED_REQUEST));

/** By position, as a finger does: the second tap lands on whatever is there by then. */
async function doubleTap(page, control) {
  await control.tap({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  const tap = () => page.touchscreen.tap(x + width / 2, y + height / 2);
  await Promise.all([tap(), setTimeout(150).then(tap)]);
}

const contentOf = ({ displayName, bio, pictureId, theme, links, socialLinks }) =>
  JSON.stringify({ displayName, bio, pictureId, theme, links, socialLinks }, (key, value) =>
    /At$/.test(key) ? undefined : value,
  );

/**
 * All actions share one way, as api-callers.test.ts shows, so outside the full run these stand for the rest:
 * a form, the field for pasting, a control with an Undo, and a change outside the page.
 */
const UNDER_EVERY_CONDITION = ['add a link', 'paste a link', 'delete a link', 'invite someone'];

for (const { name, screen, route, given, reset, prepare, says, leadsTo, canUndo, ...action } of ACTIONS) {
  const isThorough = IS_FULL || UNDER_EVERY_CONDITION.includes(name);
  if (!isThorough && action.alsoIn) continue;
  const conditions = isThorough ? 'a double tap, a lost answer, a late one and being offline' : 'a double tap';

  test(`${name}: once, under ${conditions}`, async ({ page, context, creator }) => {
    for (const title of 'ABC') await creator.addLink({ title, url: `${title}.example` });
    await creator.must('POST', '/api/social-links', { platform: 'github', username: 'mira' });
    await creator.must('PATCH', '/api/theme', { customSettings: { linkTextColor: 'navy' } });
    await given?.(creator);
    const start = await creator.page();
    const count = async () => (action.count ? action.count(creator) : (await creator.page()).version);

    const sent = [];
    let shownVersion;
    page.on(
      'request',
      (request) => isChange(request) && sent.push(`${request.method()} ${new URL(request.url()).pathname}`),
    );
    page.on('requestfinished', async (request) => {
      if (request.method() !== 'GET' || !request.url().endsWith('/api/page')) return;
      shownVersion =
        (
          await request
            .response()
            .then((answer) => answer.json())
            .catch(() => ({}))
        ).version ?? shownVersion;
    });
    await page.goto(screen);

    async function happensOnce(condition, act) {
      await test.step(condition, async () => {
        await reset?.(creator, page);
        const { version } = await creator.must('POST', '/api/history/restore', { version: start.version });
        await expect.poll(() => shownVersion, { intervals: [20] }).toBe(version);
        const before = await count();
        await act(await prepare(page, creator), before);
        if (says) await expect(toast(page)).toContainText(says);
        if (leadsTo) await expect(page).toHaveURL(leadsTo);
        await expect.poll(count, { intervals: [20] }).toBe(before + 1);
        await expect(page.getByRole('dialog')).toBeHidden();
        await expect(page.locator('.ant-btn-loading')).toHaveCount(0);
        await expect(page.locator('[data-variant=destructive], .ant-alert-error')).toHaveCount(0);
      });
    }
    const dismiss = () => says && button(toast(page), 'Dismiss').dispatchEvent('click');

    await happensOnce('a double tap', (control) => doubleTap(page, control));
    expect(sent[0]).toMatch(new RegExp(`^${route.replace('{id}', '[\\w-]+')}$`));
    expect(sent.filter((request) => request.startsWith(sent[0].split('/', 3).join('/')))).toHaveLength(1);
    if (!isThorough) return;
    await dismiss();

    await happensOnce('a lost answer', async (control) => {
      const loss = await network(page).loseOneAnswer();
      await Promise.all([page.waitForEvent('requestfinished', isChange), control.tap()]);
      await loss.end();
    });
    await dismiss();

    await happensOnce('a late answer', async (control) => {
      const answer = await network(page).hold();
      await control.tap();
      await answer.held;
      await expect(toast(page).locator('li')).toHaveCount(0);
      await Promise.all([page.waitForEvent('requestfinished', isChange), answer.release()]);
      await answer.end();
    });
    await dismiss();

    await happensOnce('being offline', async (control, before) => {
      await control.tap({ trial: true });
      await context.setOffline(true);
      await control.tap();
      await expect(page.getByText(/You (are|were) offline/).first()).toBeVisible();
      await context.setOffline(false);
      expect(await count()).toBe(before);
      const retry = button(page, 'Retry');
      if (await retry.isVisible()) return retry.tap();
      if (await button(toast(page), 'Dismiss').isVisible()) await button(toast(page), 'Dismiss').dispatchEvent('click');
      await control.tap();
    });

    if (!canUndo) return;
    await test.step('Undo, which is offered again after being offline, and leaves a later edit alone', async () => {
      await context.setOffline(true);
      await button(toast(page), 'Undo').tap();
      await expect(toast(page)).toContainText('You are offline');
      await context.setOffline(false);
      await creator.must('PATCH', '/api/page', { displayName: 'Renamed Since' });
      await doubleTap(page, button(toast(page), 'Retry'));
      await expect(toast(page)).toContainText('Change undone');
      expect(contentOf(await creator.page())).toBe(contentOf({ ...start, displayName: 'Renamed Since' }));
    });
  });
}

test('when every answer is lost, the app asks what happened before it says so', async ({ page, creator }) => {
  await creator.addLink({ title: 'A' });
  await creator.addLink({ title: 'B' });
  await page.goto('/history');
  await page.getByRole('button', { name: /Added “A”/ }).tap();
  await network(page).loseEveryAnswer({ readsWork: true });
  await button(page, 'Restore Version 2').tap();
  await expect(toast(page)).toContainText('Version 2 restored');
  expect((await creator.page()).version).toBe(4);
});

test('a double tap on Clear Preview reaches no card beneath it', async ({ page, creator }) => {
  await page.goto('/customize');
  await button(page, 'Preview Neon Glow').tap();
  await doubleTap(page, button(page, 'Clear Preview'));
  await button(page, 'Open menu').tap();
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page).toHaveURL('/customize');
  expect((await creator.page()).version).toBe(1);
});

test("an account's own actions survive a double tap and a lost answer", async ({ page, server }) => {
  const { username, displayName, email } = newAccount();
  async function submit(values, label, says) {
    for (const [name, value] of Object.entries(values)) await field(page, name).fill(value);
    const loss = await network(page).loseOneAnswer();
    const control = typeof label === 'string' ? button(page, label).last() : label;
    await Promise.all([page.waitForResponse((answer) => isChange(answer.request())), doubleTap(page, control)]);
    if (says) await expect(toast(page)).toContainText(says);
    await loss.end();
  }

  await page.goto('/auth');
  await button(page, 'Sign up').tap();
  const signUp = {
    Username: username,
    'Display Name': displayName,
    Email: email,
    Password: PASSWORD,
    'Confirm Password': PASSWORD,
  };
  await submit(signUp, 'Create Account', 'Welcome!');
  await page.goto('/profile');
  await expect(field(page, 'Bio')).toBeVisible();
  await submit({}, field(page, 'Enable MCP integration'), undefined);
  const password = 'a new password';
  await openSecurity(page, 'Password');
  await submit(
    { 'Current Password': PASSWORD, 'New Password': password, 'Confirm New Password': password },
    'Change Password',
    'Password changed',
  );
  expect((await logIn(server, email, password)).user.assistant.enabled).toBe(false);
  await openSecurity(page, 'Devices');
  await submit({}, 'Sign Out Everywhere', 'Logged out');
  await page.goto('/auth?redirect=/profile');
  await submit({ Email: email, Password: password }, 'Sign In', 'Welcome back!');
  await button(page, 'Delete My Account').tap();
  await submit({ 'Your Password': password }, 'Delete Everything', 'Account deleted');
});

test('the table has a row for every route that changes something', async ({ request }) => {
  const ELSEWHERE = [
    // An account's own are tried above, and in accounts.spec.ts.
    /^\w+ \/api\/(auth\/|account$|assistant$)/,
    // languages.spec.ts tries this, which is the same however often it is sent.
    /account\/language$/,
    // Every row with an Undo sends this.
    /history\/undo$/,
    // A drag has no second tap. links.spec.ts tries the rest.
    /\/order$/,
    // team.spec.ts and many-pages.spec.ts try these, with a lost answer.
    /page\/(members\/|handover$)|\/invitations\/|api\/pages\/\{id\}$/,
    // agency.spec.ts tries these, and those that add something with a lost answer.
    /api\/(promotions|workspaces|page\/workspace)/,
    // analytics.spec.ts tries these, with a lost answer.
    /api\/analytics/,
    // operator.spec.ts tries these, the owner's with a lost answer.
    /api\/(admin|webhooks|page\/domain)/,
    // These leave the page's content alone. audience.spec.ts and living-links.spec.ts try them.
    /api\/(mailings|messages|orders|payments|subscribers\/import|short-links|link-checks|feeds)/,
    // The app does not send these, or they change nothing.
    /(\}|theme)\/restore$|site\/check$|api\/(track|subscribe|checkout|unlock|reports)$|api\/links/,
  ];
  const { paths } = await (await request.get('/api/docs-json')).json();
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
  const changing = routes.filter(
    (route) => !route.startsWith('GET') && !ELSEWHERE.some((pattern) => pattern.test(route)),
  );
  expect(new Set(ACTIONS.map(({ route }) => route))).toEqual(new Set(changing));
});

test('each row that is left to another spec has its control there', () => {
  const uses = ([spec, control]) => readFileSync(join(__dirname, `${spec}.spec.ts`), 'utf8').includes(control);
  expect(ACTIONS.filter(({ alsoIn }) => alsoIn && !uses(alsoIn)).map(({ name }) => name)).toEqual([]);
});
