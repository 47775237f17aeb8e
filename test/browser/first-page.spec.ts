import { casesOf, IS_FULL } from '../support/full';
import { halves } from '../support/pictures';
import { button, expect, field, link, PHONE_SCREEN, signInNew, test, toast } from './support/fixtures';

test.use(PHONE_SCREEN);

test('from the landing page to a published page with a name, a picture and two links is 12 taps', async ({ page }) => {
  const name = `Nova ${Date.now()}`;
  let taps = 0;
  /** Only what is in view counts as one tap: nothing here needs scrolling. */
  async function tap(target) {
    await expect(target).toBeInViewport();
    await target.tap();
    taps++;
  }
  async function type(label, text) {
    await tap(field(page, label));
    await page.keyboard.insertText(text);
  }
  const pressGo = () => page.keyboard.press('Enter').then(() => taps++);

  await page.goto('/');
  await expect(button(page, 'Menu')).toBeInViewport({ ratio: 1 });
  await tap(link(page, 'Start Free'));
  await type('Display Name', name);
  await type('Email', `${name.replace(' ', '')}@example.com`);
  for (const label of ['Password', 'Confirm Password']) await type(label, 'correct horse');
  await pressGo();

  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), tap(button(page, 'Add your picture'))]);
  await chooser.setFiles({ name: 'me.png', mimeType: 'image/png', buffer: await halves(300, 200).png().toBuffer() });
  taps++;
  await expect(toast(page)).toContainText('Picture added');
  await type('Address to add', 'shop.example');
  await pressGo();
  await page.keyboard.insertText('tour.example');
  await pressGo();
  await expect(button(page, 'Change tour.example')).toBeVisible();
  await tap(button(page, 'Publish'));
  await expect(toast(page)).toContainText('Profile published!');
  expect(taps).toBe(12);

  await page.goto(`/u/${name.replace(' ', '')}`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
  await expect(page.locator('img.lf-picture')).toBeVisible();
  await expect(page.locator('.lf-link')).toHaveText(['shop.example', 'tour.example']);
});

/** Opens the builder with nothing cached, and gives the time and the code that it took until a link could be tapped. */
async function loadSlowly(page, url) {
  const devTools = await page.context().newCDPSession(page);
  const line = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
  await devTools.send('Network.enable');
  await devTools.send('Network.emulateNetworkConditions', line);
  const spot = '[data-selected][aria-label$=" A"]';
  await page.addInitScript(
    (selector) =>
      new MutationObserver(() => {
        if (document.querySelector(selector)) window['usableAt'] ??= performance.now();
      }).observe(document, { childList: true, subtree: true }),
    spot,
  );
  await page.goto(url);
  await page.locator(spot).tap();
  await expect(page.locator('#link_title')).toHaveValue('A');
  return page.evaluate(() => ({
    ms: Math.round(window['usableAt']),
    formMs: Math.round(performance.now()),
    bytes: (performance.getEntriesByType('resource') as PerformanceResourceTiming[])
      .filter(({ name, responseEnd }) => /\.(js|css)$/.test(name) && responseEnd < window['usableAt'])
      .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0),
  }));
}

/** Arabic has the largest catalogue. */
const LIMITS = { en: { bytes: 360_000, ms: 2500 }, ar: { bytes: 440_000, ms: 3000 } };

for (const locale of casesOf(['en', 'ar'], ['en']))
  test(`the builder is usable soon at 1.6 Mbit/s, in ${locale} @timed`, async ({ server, newVisitor }) => {
    const loads = [];
    while (loads.length < (IS_FULL ? 3 : 1)) {
      const page = await newVisitor({ ...PHONE_SCREEN, locale });
      const creator = await signInNew(server, page.context());
      await creator.must('PUT', '/api/account/language', { language: locale });
      for (const title of 'ABCDEFGHIJ') await creator.addLink({ title });
      loads.push(await loadSlowly(page, `${server.url}/builder`));
    }
    const { ms, formMs, bytes } = loads.sort((a, b) => a.ms - b.ms)[loads.length >> 1];
    console.log(
      `The builder was usable after ${ms} ms and ${bytes} bytes of code, and its first form after ${formMs} ms.`,
    );
    // Time depends on what else the machine is doing, and size does not.
    expect(bytes).toBeLessThan(LIMITS[locale].bytes);
    if (IS_FULL) expect(ms).toBeLessThan(LIMITS[locale].ms);
  });
