import { readFileSync } from 'node:fs';
import jsQR from 'jsqr';
import sharp from 'sharp';
import { PASSWORD } from '../support/client';
import {
  button,
  expect,
  field,
  link,
  PHONE_SCREEN,
  preview,
  stat,
  openEditor,
  view,
  test,
  toast,
} from './support/fixtures';

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
const currentSection = (page) => page.getByRole('navigation', { name: 'Sections' }).locator('[aria-current=location]');

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test('the score follows each step, and each anchor leads to its view', async ({ page, creator }) => {
  await page.goto('/builder#publish');
  await expect(currentSection(page)).toHaveText('Share');
  await expect(field(page, 'Page is live')).toBeDisabled();
  await expect(page.getByText('Add at least one link to publish your page')).toBeInViewport();

  await view(page, 'Page').click();
  await link(page, 'Add your first link').click();
  await expect(currentSection(page)).toHaveText('Links');
  await creator.addLink({ title: 'Posters' });
  await expect(preview(page)).toContainText('Posters');
  await view(page, 'Page').click();
  await expect(page.getByText('40% complete')).toBeVisible();

  await page.evaluate(() => (location.hash = 'design'));
  await expect(currentSection(page)).toHaveText('Design');
  await button(page, 'Ocean Breeze').click();
  await page.goBack();
  await expect(page.getByText('70% complete')).toBeVisible();
  await creator.must('POST', '/api/social-links', { platform: 'github', username: 'mira' });
  await link(page, 'Make your page live').click();
  await field(page, 'Page is live').click();
  await expect(page.getByText('🟢 Live')).toBeVisible();
  await view(page, 'Page').click();
  await expect(page.getByText('🎉 Your page is ready!')).toBeVisible();

  await view(page, 'Share').click();
  await button(page, 'Unpublish Page').click();
  await expect(page.getByText('🔴 Draft')).toBeVisible();
  await expect.poll(async () => (await creator.page()).isPublished).toBe(false);
});

test('a live page is shared by copy, Instagram, Twitter, the device and QR code', async ({ page, creator }) => {
  await creator.addLink();
  const { url } = await creator.publish();
  await page.addInitScript(() => (navigator.share = async (data) => void (window['shared'] = data)));
  await page.goto('/builder#publish');

  await button(page, 'Copy').click();
  await expect(button(page, 'Copied!')).toBeVisible();
  expect(await clipboard(page)).toBe(url);
  await expect(button(page, 'Copy')).toBeVisible();
  await button(page, 'Instagram').click();
  await expect(toast(page)).toContainText('Paste this link in your Instagram bio or story.');
  expect(new URL(await link(page, 'Twitter').getAttribute('href')).searchParams.get('text')).toBe(
    `Check out my links! ${url}`,
  );
  await button(page, 'Share Page').click();
  expect(await page.evaluate(() => window['shared'])).toEqual({
    title: "Mira Sample's Links",
    text: 'Check out my links!',
    url,
  });

  await button(page, 'QR Code').click();
  for (const name of [/PNG/, /SVG/]) {
    const [download] = await Promise.all([page.waitForEvent('download'), page.getByRole('link', { name }).click()]);
    const { data, info } = await sharp(readFileSync(await download.path()))
      .ensureAlpha()
      .raw()
      .toBuffer({ resolveWithObject: true });
    expect([info.width, info.height]).toEqual([300, 300]);
    expect(jsQR(new Uint8ClampedArray(data), 300, 300).data).toBe(`${url}?utm_source=qr`);
  }
});

test("a draft's address comes with a warning and a way to publish", async ({ page, creator }) => {
  await creator.addLink();
  await page.goto('/dashboard');
  await button(page, 'View Profile').click();
  await expect(page.getByText('Its address works once you publish it.')).toBeVisible();
  await openEditor(page, 'Design');
  await button(page, 'View Live').click();
  await expect(button(page.getByRole('tooltip'), 'Publish')).toBeFocused();
  await expect(page.getByRole('tooltip')).toBeInViewport();

  await page.goto('/links');
  await button(page, 'Share Profile').click();
  await expect(toast(page)).toContainText('Your page is still a draft');
  await button(toast(page), 'Publish').click();
  await expect.poll(async () => (await creator.page()).isPublished).toBe(true);
});

test('editing and copying work on a plain-HTTP origin', async ({ page, server, creator }) => {
  await page.goto(`http://linkfold.test:${server.settings.PORT}/links`);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await field(page, 'Email').fill(creator.user.email);
  await field(page, 'Password').fill(PASSWORD);
  await button(page, 'Sign In').click();

  await button(page, 'Add Link').click();
  await field(page, 'Title').fill('Posters');
  await field(page, 'URL').fill('example.com');
  await field(page, 'URL').press('Enter');
  await expect(toast(page)).toContainText('Link Added');
  await button(page, 'Copy').click();
  await expect(button(page, 'Copied!')).toBeVisible();

  await page.goto('/help');
  expect(await clipboard(page)).toBe((await creator.page()).url);
});

test.describe('on a phone', () => {
  test.use(PHONE_SCREEN);

  test('the bottom bar names the editor once, and its menu leads to the rest', async ({ page, creator }) => {
    await creator.addLink({ title: 'Posters' });
    await page.goto('/customize');
    const bar = page.getByRole('navigation', { name: 'Main' });
    await expect(bar.getByRole('link')).toHaveText(['Dashboard', 'Builder', 'Analytics', 'History']);
    await expect(link(bar, 'Builder')).toHaveAttribute('aria-current', 'page');
    expect((await bar.boundingBox()).y).toBeGreaterThan(PHONE_SCREEN.viewport.height - 60);
    await expect(preview(page).getByText('Posters')).toBeInViewport();
    await expect(page.getByRole('tab', { name: 'Themes' })).toBeInViewport();

    await button(page, 'Open menu').tap();
    await expect(page.getByRole('dialog')).toContainText(creator.user.email);
    await link(page, 'Team').tap();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Team');
    await button(page, 'Open menu').tap();
    await button(page, 'Logout').tap();
    await expect(page).toHaveURL('/');
  });
});

test('every count is of the links that visitors see, and Classic counts as a theme', async ({ page, creator }) => {
  for (const title of 'ABC') await creator.addLink({ title });
  await creator.addLink({ title: 'On tour', type: 'heading', url: undefined });
  await creator.addLink({ title: 'Next year', scheduling: { start: '2999-01-01', timezone: 'UTC' } });
  await page.goto('/builder');
  await expect(stat(page, 'Active Links')).toHaveText('3');
  await view(page, 'Design').click();
  await button(page, 'Classic').click();
  await view(page, 'Page').click();
  await expect(link(page, /Choose a theme/)).toContainText('Done');
  await view(page, 'Links').click();
  await expect(page.getByRole('group', { name: 'Total Links' })).toContainText('3 active, 1 hidden');
  await link(page, 'Dashboard').click();
  await expect(page.getByRole('group', { name: 'Total Links' })).toContainText('3 active');
});
