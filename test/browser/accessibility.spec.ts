import { casesOf, IS_FULL } from '../support/full';
import { button, expect, expectUsable, field, PHONE_SCREEN, test, toast } from './support/fixtures';

const SIZES = { phone: PHONE_SCREEN, desktop: { viewport: { width: 1440, height: 900 } } };

const heading = (page) => page.getByRole('heading', { level: 1 });

async function expectUsableScreen(page) {
  await expect(heading(page)).toBeVisible();
  await expect(page.getByRole('status', { name: 'Loading' })).toHaveCount(0);
  await expectUsable(page);
}

async function load(page, path) {
  await page.goto(path);
  await expectUsableScreen(page);
}

/** Goes there as a link in the app does, so that neither the app nor axe is loaded again. */
async function open(page, path) {
  const before = await heading(page).textContent();
  await page.evaluate((url) => {
    history.pushState(null, '', url);
    dispatchEvent(new PopStateEvent('popstate'));
  }, path);
  await expect(heading(page)).not.toHaveText(before);
  await expectUsableScreen(page);
}

for (const [size, options] of Object.entries(SIZES)) {
  test.describe(size, () => {
    test.use(options);
    test.slow();
    /** Outside the full run, a desktop gets only the screens whose structure differs there. */
    const onThisSize = (cases) => (size === 'phone' ? cases : casesOf(cases, []));

    test('screens for everyone', async ({ page, expectedErrors }) => {
      expectedErrors.push(/404.*nowhere/);
      await load(page, '/');
      for (const path of onThisSize(['/examples', '/help', '/privacy', '/terms', '/contact'])) await open(page, path);
      for (const path of onThisSize(['/nowhere', '/u/nowhere'])) await load(page, path);
      await load(page, '/auth');
      await button(page, 'Sign up').click();
      await button(page, 'Create Account').click();
      await expect(page.getByRole('alert')).toBeVisible();
      await expectUsable(page);
    });

    test("a creator's screens, with the longest text", async ({ page, creator }) => {
      if (size === 'phone' || IS_FULL) await load(page, '/links');
      await creator.must('PATCH', '/api/page', {
        displayName: 'W'.repeat(50),
        username: creator.user.username.padEnd(30, 'W'),
        bio: 'W'.repeat(160),
      });
      await creator.addLink({
        title: 'W'.repeat(100),
        url: `example.com/${'w'.repeat(300)}`,
        description: 'W'.repeat(200),
      });
      await creator.addLink({ title: 'Old', isActive: false });
      await creator.must('POST', '/api/social-links', { platform: 'github', username: 'mira' });
      await load(page, '/dashboard');
      // Their own tests check these on a desktop.
      if (size === 'phone') for (const path of ['/history', '/ai-assistant', '/mcp-settings']) await open(page, path);
      for (const path of [...onThisSize(['/analytics', '/preview', '/profile']), '/customize']) await open(page, path);

      for (const name of onThisSize(['Styles', 'Colors', 'Color Palettes', 'Individual Colors'])) {
        await page.getByRole('tab', { name, exact: true }).click();
        if (name === 'Individual Colors') await field(page, 'Link border').fill('teal');
        await expectUsable(page);
        if (name === 'Individual Colors') await button(page, 'Discard').click();
      }

      await creator.publish();
      await load(page, '/builder');
      await open(page, '/builder#publish');
      await button(page, 'QR Code').click();
      await expectUsable(page);

      await load(page, '/links');
      await button(page, 'Delete Old').click();
      await toast(page).getByText('Link Deleted').hover();
      await expectUsable(page);
      for (const name of ['Add Link', 'Add Social Link', size === 'phone' ? 'Open menu' : 'Account menu']) {
        await button(page, name).press('Enter');
        await expect(page.getByRole(name === 'Account menu' ? 'menu' : 'dialog')).toBeVisible();
        await expectUsable(page);
        await page.keyboard.press('Escape');
        await expect(button(page, name)).toBeFocused();
      }
    });
  });
}
