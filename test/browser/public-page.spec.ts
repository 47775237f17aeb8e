import { headingFamilyOf } from '@domain/theme/font-pairs';
import { THEME_IDS, THEMES } from '@domain/theme/themes';
import { publishedPage } from '../support/client';
import { expect, expectUsable, link, PHONE_SCREEN, test } from './support/fixtures';

test.use({ reducedMotion: 'no-preference' });

test('it works with JavaScript off', async ({ server, newVisitor }) => {
  const { owner, path } = await publishedPage(server);
  await owner.addLink({ title: 'Status', url: `${server.url}/health` });
  const visitor = await newVisitor({ javaScriptEnabled: false });
  await visitor.goto(server.url + path);

  await expect(visitor.getByRole('heading', { name: 'Mira Sample' })).toBeVisible();
  const [opened] = await Promise.all([visitor.waitForEvent('popup'), link(visitor, 'Status').press('Enter')]);
  await expect(opened).toHaveURL(`${server.url}/health`);
});

test('markup is shown as text, and an Arabic bio runs right to left', async ({ server, page }) => {
  const markup = '<img src=x onerror=console.error(1)>';
  const { owner, path } = await publishedPage(server, { displayName: markup });
  await owner.must('PATCH', '/api/page', { bio: '@nova_ray مصممة من القاهرة' });
  await page.goto(path);

  await expect(page.getByRole('heading')).toHaveText(markup);
  await expect(page.locator('.lf-bio')).toHaveCSS('direction', 'rtl');
});

test.describe('on a phone', () => {
  test.use({ ...PHONE_SCREEN, reducedMotion: 'reduce' });

  test('every theme is accessible, fits long text, stays still, and loads only its own fonts from our origin', async ({
    server,
    page,
  }) => {
    test.slow();
    const { owner, path } = await publishedPage(server, { displayName: 'W'.repeat(50) });
    await owner.must('PATCH', '/api/page', { bio: 'Songs for night drives. '.repeat(6) });
    await owner.addLink({ title: 'W'.repeat(100), description: 'A long description. '.repeat(10) });
    await owner.must('POST', '/api/social-links', { platform: 'linkedin', username: 'mira' });
    let requests = [];
    page.on('request', (request) => requests.push(request.url()));
    await page.route('**/*', (route) => route.continue()); // Turns the cache off.

    for (const id of THEME_IDS) {
      await page.goto('about:blank');
      await owner.must('PUT', '/api/theme', { id });
      requests = [];
      await page.goto(path);
      await expectUsable(page);

      const { settings } = THEMES[id];
      const families = [settings.fontFamily, headingFamilyOf(settings)].map((name) =>
        name.toLowerCase().replaceAll(' ', '-'),
      );
      const fonts = requests.filter((url) => url.endsWith('.woff2')).map((url) => /fonts\/(.*)-latin-/.exec(url)?.[1]);
      expect(new Set(fonts)).toEqual(new Set(families));
      expect(requests.filter((url) => !url.startsWith(server.url))).toEqual([]);
      expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
    }
  });
});

test('every theme setting changes what a visitor sees', async ({ server, page }) => {
  test.slow();
  const { owner, path } = await publishedPage(server);
  await owner.addLink();
  await owner.must('PATCH', '/api/page', { bio: 'Prints and posters' });
  const gradient = { type: 'linear', direction: 90, colors: ['gold', 'teal'] };
  const changes = [
    { backgroundColor: 'beige' },
    { profileBackgroundColor: 'lavender' },
    { profileTextColor: 'navy' },
    { profileBorderRadius: 10 },
    { linkBackgroundColor: 'pink' },
    { linkTextColor: 'maroon' },
    { linkBorderColor: 'red' },
    { linkBorderWidth: 4 },
    { linkBorderRadius: 30 },
    { linkShadow: false },
    ...['none', 'glow', 'slide'].map((linkHoverEffect) => ({ linkHoverEffect })),
    ...['Roboto', 'Open Sans', 'Lato', 'Montserrat', 'Poppins', 'Nunito', 'Source Sans Pro'].map((fontFamily) => ({
      fontFamily,
    })),
    ...['normal', 'bold'].map((fontWeight) => ({ fontWeight })),
    ...['Oswald', 'Fraunces'].map((headingFont) => ({ headingFont })),
    { fontSize: 'large' },
    { maxWidth: 400 },
    { spacing: 'spacious' },
    { alignment: 'right' },
    { particles: true },
    { showBadge: false },
    { showBio: false },
    { showProfileImage: false },
    { backgroundType: 'gradient' },
    { backgroundGradient: gradient },
    { backgroundGradient: { ...gradient, direction: 180 } },
    { backgroundGradient: { ...gradient, type: 'radial' } },
  ];
  await page.setViewportSize({ width: 640, height: 560 });
  await page.goto(path);

  async function lookAfter(customSettings) {
    await owner.must('PATCH', '/api/theme', { customSettings });
    await expect(page.locator('body')).toHaveAttribute('data-version', String((await owner.page()).version));
    await page.locator('.lf-link').first().hover();
    await page.evaluate(() => document.fonts.ready);
    return (await page.screenshot({ animations: 'disabled' })).toString('base64');
  }

  const looks = new Set([await lookAfter({})]);
  expect(looks.has(await lookAfter({}))).toBe(true);
  for (const change of changes) {
    const { size } = looks;
    expect(looks.add(await lookAfter(change)).size, JSON.stringify(change)).toBe(size + 1);
  }

  const animationCount = () => page.evaluate(() => document.getAnimations().length);
  expect(await animationCount()).toBeGreaterThan(0);
  await lookAfter({ animations: false });
  expect(await animationCount()).toBe(0);
});
