import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Server } from '../support/server';
import { button, expect, FAILED_REQUEST, field, link, linkTitles, stat, view, test, toast } from './support/fixtures';

test.use({ reducedMotion: 'no-preference' });

test('a creator signs up, builds and publishes; a visitor clicks; it counts live and survives a restart', async ({
  page,
  newVisitor,
  expectedErrors,
}) => {
  test.slow();
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'linkfold-test-'));
  const server = await Server.start({ DATA_DIR, RATE_LIMITS: 'on' });
  const destination = `${server.url}/health?ug=Eo%2BGA%2F%3D&x=1`;
  const dialog = page.getByRole('dialog');

  async function addLink(title, url) {
    await button(page, 'Add Link').click();
    await field(dialog, 'Title').fill(title);
    await field(dialog, 'URL').fill(url);
    await button(dialog, 'Add Link').click();
    await expect(dialog).toBeHidden();
  }

  try {
    await test.step('sign up', async () => {
      await page.goto(server.url);
      await link(page, 'Start Free').click();
      await field(page, 'Username').fill('NovaRay');
      await field(page, 'Display Name').fill('Nova Ray');
      await field(page, 'Email').fill('nova@example.com');
      await field(page, 'Password').fill('correct horse');
      await field(page, 'Confirm Password').fill('correct horse');
      await button(page, 'Create Account').click();
      await expect(page.getByRole('heading', { name: 'Builder' })).toBeVisible();
      await expect(toast(page)).toContainText('Your account has been created successfully.');
      await expect(button(page, 'Publish')).toBeDisabled();
    });

    await test.step('add, edit, hide and reorder', async () => {
      await view(page, 'Links').click();
      await expect(page.getByText('No links yet')).toBeVisible();
      await addLink('Tour', 'example.com/tour');
      await addLink('New singel', destination);
      await addLink('Secret show', 'example.com/secret');

      await button(page, 'Edit New singel').click();
      await field(dialog, 'Title').fill('New single');
      await button(dialog, 'Save Changes').click();
      await page.getByRole('switch', { name: 'Show Secret show' }).click();
      await button(page, 'Reorder New single').press('Space');
      await expect(page.getByText('Picked up from position 2 of 3')).toBeAttached();
      await page.keyboard.press('ArrowUp');
      await page.keyboard.press('Space');
      await expect(linkTitles(page)).toHaveText(['New single', 'Tour', 'Secret show']);

      await button(page, 'Add Social Link').click();
      await field(dialog, 'Username').fill('@novaray');
      await button(dialog, 'Add Social Link').click();
      await expect(link(page, 'instagram.com/novaray')).toBeVisible();
    });

    await test.step('publish, and look at it without counting', async () => {
      await button(page, 'Publish').click();
      await expect(toast(page)).toContainText('Profile published!');
      await link(page, 'Dashboard').click();
      const own = await page.context().newPage();
      await Promise.all([own.waitForResponse('**/api/track'), own.goto(`${server.url}/u/NovaRay`)]);
      await Promise.all([own.waitForResponse('**/api/track'), link(own, 'New single').click()]);
    });

    const visitor = await newVisitor();
    await test.step('be visited', async () => {
      await visitor.goto(`${server.url}/u/novaray`);
      await expect(visitor.locator('.lf-link')).toHaveText(['New single', 'Tour']);
      await expect(link(visitor, 'Instagram')).toHaveAttribute('href', 'https://instagram.com/novaray');
      const [opened] = await Promise.all([visitor.waitForEvent('popup'), link(visitor, 'New single').click()]);
      await expect(opened).toHaveURL(destination);

      await expect(stat(page, 'Link Clicks')).toHaveText('1');
      await expect(stat(page, 'Profile Views')).toHaveText('1');
    });

    await test.step('restart', async () => {
      expectedErrors.push(FAILED_REQUEST);
      await server.restart();
      await visitor.reload();
      await expect(visitor.locator('.lf-link')).toHaveText(['New single', 'Tour']);
      await expect(stat(page, 'Profile Views')).toHaveText('2');

      await page.goto(`${server.url}/links`);
      await expect(linkTitles(page)).toHaveText(['New single', 'Tour', 'Secret show']);
      await expect(page.getByText('1 click', { exact: true })).toBeVisible();
    });
  } finally {
    await server.stop();
    rmSync(DATA_DIR, { recursive: true, force: true });
  }
});
