import { halves } from '../support/pictures';
import { Server } from '../support/server';
import { startSite } from '../support/web-site';
import { button, expect, FAILED_REQUEST, field, linkTitles, signInNew, test } from './support/fixtures';

test('a pasted address fills in the form, but never holds it up or overwrites what was typed', async ({
  page,
  context,
  expectedErrors,
}) => {
  expectedErrors.push(FAILED_REQUEST);
  const server = await Server.start({ LINK_LOOKUP: 'on', LINK_LOOKUP_ALLOW: '127.0.0.1' });
  const creator = await signInNew(server, context);
  const site = await startSite({
    '/ep':
      '<title>Night Drives</title><meta name="description" content="Five songs"><meta property="og:image" content="/cover">',
    '/cover': await halves(60, 40).png().toBuffer(),
    '/slow': () => undefined,
  });
  const begin = async (path, title = '') => {
    await button(page, 'Add Link').click();
    await field(page, 'Title').fill(title);
    await field(page, 'URL').fill(site.url + path);
    await field(page, 'URL').press('Tab');
  };
  const submit = async () => {
    await button(page.getByRole('dialog'), 'Add Link').click();
    await expect(page.getByRole('dialog')).toHaveCount(0);
  };

  try {
    await page.goto(`${server.url}/links`);
    for (const title of ['', 'Mine']) {
      await begin('/ep', title);
      await expect(field(page, 'Description (optional)')).toHaveValue('Five songs');
      await submit();
    }
    await begin('/missing', 'Gone');
    await expect(page.getByText('That site answered with status 404. You can still add the link.')).toBeVisible();
    await submit();
    await begin('/slow', 'Slow');
    await expect(page.getByText('Reading the page…')).toBeVisible();
    await submit();
    await expect(linkTitles(page)).toHaveText(['Night Drives', 'Mine', 'Gone', 'Slow']);

    await page.goto((await creator.publish()).url);
    await expect(page.locator('.lf-link img').first()).toHaveJSProperty('complete', true);
    expect(
      await page
        .locator('.lf-link img')
        .first()
        .evaluate((image: HTMLImageElement) => image.naturalWidth),
    ).toBeGreaterThan(0);
  } finally {
    site.close();
    await page.close();
    await server.stop();
  }
});
