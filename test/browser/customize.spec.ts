import sharp from 'sharp';
import { THEME_RULES } from '@domain/theme/settings';
import { halves } from '../support/pictures';
import { button, expect, FAILED_REQUEST, field, link, preview, openEditor, test, toast } from './support/fixtures';
import { isChange, network } from './support/network';

const tab = (page, name) => page.getByRole('tab', { name, exact: true });
const pick = (page, group, option) =>
  page.getByRole('radiogroup', { name: group }).getByText(option, { exact: true }).click();
const savedTheme = (creator) => expect.poll(async () => (await creator.page()).theme);

test.beforeEach(async ({ creator, page }) => {
  await creator.addLink();
  await page.goto('/customize');
});

test('a theme is previewed without saving, applied, and undone with its custom settings', async ({ page, creator }) => {
  const mine = await creator.must('PATCH', '/api/theme', { customSettings: { backgroundColor: 'beige' } });
  await expect(preview(page)).toHaveCSS('background-color', 'rgb(245, 245, 220)');

  await button(page, 'Preview Neon Glow').click();
  await expect(preview(page)).toHaveAttribute('data-theme', 'neon');
  await button(page, 'Clear Preview').click();
  await expect(preview(page)).toHaveAttribute('data-theme', 'default');
  await savedTheme(creator).toEqual(mine);

  await button(page, 'Classic').click();
  await button(page, 'Cyberpunk').click();
  await expect(page.getByRole('region', { name: 'Current theme' })).toContainText('Cyberpunk Premium');
  await savedTheme(creator).toEqual({ id: 'cyberpunk', customSettings: {} });
  // Neither tap on a current theme is an action of its own.
  await button(page, 'Cyberpunk').click();
  // Undo outlasts its toast.
  await button(toast(page), 'Dismiss').click();
  await button(page, 'Undo a change').click();
  await page.getByRole('menuitem', { name: 'Undo: Theme applied Cyberpunk' }).click();
  await savedTheme(creator).toEqual(mine);
  await expect(button(page, 'Undo a change')).toBeHidden();
});

test('colours wait for Save, warn when unreadable, survive a failure, and are reset', async ({
  page,
  creator,
  expectedErrors,
}) => {
  const banner = page.getByText('You have unsaved changes');
  await tab(page, 'Colors').click();
  await field(page, 'Link text').fill('reddish');
  await expect(field(page, 'Link text')).toHaveAttribute('aria-invalid', 'true');
  await expect(banner).toBeHidden();

  await field(page, 'Link text').fill('yellow');
  await expect(preview(page).locator('.lf-link')).toHaveCSS('color', 'rgb(255, 255, 0)');
  await expect(page.getByText('These colors may be hard to read')).toBeVisible();
  await button(page, 'Make the Text Readable').click();
  await expect(page.getByText('These colors may be hard to read')).toBeHidden();
  await field(page, 'Link text').fill('yellow');
  await button(page, 'Discard').click();
  await expect(field(page, 'Link text')).toHaveValue('#000000');

  expectedErrors.push(FAILED_REQUEST);
  await page.context().setOffline(true);
  await field(page, 'Link text').fill('green');
  await button(page, 'Save Changes').click();
  await expect(toast(page)).toContainText('Failed to update settings');
  await page.context().setOffline(false);
  // Retry saves the colours as they are by then.
  await field(page, 'Link text').fill('color(srgb 0 0 0.4)');
  await button(toast(page), 'Retry').click();
  await savedTheme(creator).toEqual({ id: 'default', customSettings: { linkTextColor: '#000066' } });
  await expect(banner).toBeHidden();

  await tab(page, 'Color Palettes').click();
  await button(page, 'Forest').click();
  await savedTheme(creator).toMatchObject({
    customSettings: { linkBackgroundColor: '#23693d', linkTextColor: '#ffffff' },
  });
  await button(page, 'Reset to Theme').click();
  await expect(toast(page)).toContainText('Colors reset');
  await savedTheme(creator).toEqual({ id: 'default', customSettings: {} });
  await button(page, 'Undo').click();
  await savedTheme(creator).toMatchObject({ customSettings: { linkBackgroundColor: '#23693d' } });
});

test('the bar for unsaved colours never covers the field that is being typed in', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await tab(page, 'Colors').click();
  const border = field(page, 'Link border');
  await border.evaluate((input) => input.scrollIntoView({ block: 'end' }));
  await border.fill('red');
  await expect(button(page, 'Save Changes')).toBeVisible();
  const isOnTop = (input) => {
    const { x, y, width, height } = input.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === input;
  };
  await expect.poll(() => border.evaluate(isOnTop)).toBe(true);
});

test("a palette is taken from the page's picture", async ({ page, creator }) => {
  await tab(page, 'Colors').click();
  await tab(page, 'Color Palettes').click();
  await expect(page.getByText('Add a picture to your page')).toBeVisible();
  const green = await sharp({ create: { width: 90, height: 30, channels: 3, background: '#20a020' } })
    .png()
    .toBuffer();
  const { id: headerPictureId } = await creator.must('POST', '/api/pictures?use=header', green);
  await creator.must('PATCH', '/api/page', { header: 'banner', headerPictureId });

  await button(page, 'Vivid').click();
  await expect(toast(page)).toContainText('Vivid palette applied');
  await savedTheme(creator).toMatchObject({
    customSettings: { backgroundColor: expect.stringMatching(/^#[0-5].[c-f].[0-5].$/) },
  });
});

test('every theme setting has a control', async ({ page, creator }) => {
  await tab(page, 'Colors').click();
  for (const label of [
    'Background color',
    'Profile text',
    'Profile card',
    'Link background',
    'Link text',
    'Link border',
  ]) {
    await field(page, label).fill('teal');
  }
  await pick(page, 'Background type', 'Gradient');
  await button(page, 'Add Color').click();
  await field(page, 'Gradient color 3').fill('gold');
  await page.getByRole('slider', { name: 'Direction' }).press('ArrowRight');
  await pick(page, 'Gradient shape', 'Radial');
  await pick(page, 'Background type', 'Image');
  await page
    .getByRole('tabpanel', { name: 'Individual Colors' })
    .locator('input[type=file]')
    .setInputFiles({ name: 'sky.png', mimeType: 'image/png', buffer: await halves(400, 400).png().toBuffer() });
  for (const name of ['Picture opacity', 'Picture blur']) await page.getByRole('slider', { name }).press('ArrowRight');
  await expect(preview(page).locator('.lf-photo')).toHaveCSS('opacity', '0.45');
  await expect(preview(page).locator('.lf-photo')).toHaveCSS('filter', 'blur(1px)');
  await button(page, 'Save Changes').click();

  await tab(page, 'Styles').click();
  await button(page, 'Poster Roboto').click();
  await expect(preview(page).locator('h1')).toHaveCSS('font-family', /^Oswald/);
  await field(page, 'Font').click();
  await page.getByRole('option', { name: 'Poppins' }).click();
  const choices = {
    'Font size': 'Large',
    'Font weight': 'Bold',
    Alignment: 'Left',
    'Link spacing': 'Compact',
    'Hover effect': 'Glow',
  };
  for (const [group, option] of Object.entries(choices)) await pick(page, group, option);
  for (const slider of await page.getByRole('slider').all()) await slider.press('ArrowLeft');
  for (const toggle of await page.getByRole('switch').all()) await toggle.press('Space');

  await expect
    .poll(async () => Object.keys((await creator.page()).theme.customSettings).sort())
    .toEqual(Object.keys(THEME_RULES).sort());
  await savedTheme(creator).toMatchObject({
    customSettings: {
      backgroundType: 'image',
      backgroundGradient: { type: 'radial', direction: 185, colors: ['#ffffff', '#dbe4f0', 'gold'] },
      fontFamily: 'Poppins',
      headingFont: 'Oswald',
      maxWidth: 540,
      linkBorderRadius: 10,
      particles: true,
      showBadge: false,
    },
  });
});

test('a half-typed colour is not kept, hex needs no #, and unsaved colours are one page in every preview', async ({
  page,
  creator,
}) => {
  await tab(page, 'Colors').click();
  await field(page, 'Link text').clear();
  await field(page, 'Link text').pressSequentially('#1a2b3');
  await expect(page.getByText('Not a color')).toBeVisible();
  await expect(button(page, 'Save Changes')).toBeHidden();

  await field(page, 'Link text').fill('1a2b3c');
  const [full] = await Promise.all([page.waitForEvent('popup'), link(page, 'Preview').click()]);
  await expect(full.locator('.lf-link')).toHaveCSS('color', 'rgb(26, 43, 60)');
  await expect(full.getByText('Colors not saved yet')).toBeVisible();

  await field(page, 'Link text').fill('navy');
  await expect(full.locator('.lf-link')).toHaveCSS('color', 'rgb(0, 0, 128)');

  await link(page, 'History').click();
  await expect(toast(page)).toContainText('Not saved yet');
  await openEditor(page, 'Design');
  await button(page, 'Save Changes').click();
  await savedTheme(creator).toEqual({ id: 'default', customSettings: { linkTextColor: 'navy' } });
  await expect(full.getByText('Colors not saved yet')).toBeHidden();
});

test('Rose Garden on a dark background is readable, in its card and outside it', async ({ page, creator }) => {
  await creator.must('POST', '/api/blocks', { kind: 'heading', title: 'On tour' });
  await creator.must('PUT', '/api/theme', { id: 'rose' });
  await creator.must('PATCH', '/api/theme', { customSettings: { backgroundColor: '#4a1230' } });
  const expectReadable = async (shown) => {
    await expect(shown.locator('h2')).toHaveCSS('color', 'rgb(255, 250, 251)');
    await expect(shown.locator('h1')).toHaveCSS('color', 'rgb(107, 21, 49)');
    await expect(shown.locator('.lf-badge')).toHaveCSS('color', 'rgb(107, 21, 49)');
  };
  await expectReadable(preview(page));
  await page.goto((await creator.publish()).url);
  await expectReadable(page);
});

test('Discard ends a picture background that has no picture, or is still uploading', async ({ page }) => {
  await tab(page, 'Colors').click();
  await field(page, 'Link text').fill('teal');
  await pick(page, 'Background type', 'Image');
  const upload = await network(page).hold();
  await page
    .getByRole('tabpanel', { name: 'Individual Colors' })
    .locator('input[type=file]')
    .setInputFiles({ name: 'sky.png', mimeType: 'image/png', buffer: await halves(60, 40).png().toBuffer() });
  await button(page, 'Discard').click();
  await Promise.all([page.waitForEvent('requestfinished', isChange), upload.release()]);

  await field(page, 'Background color').fill('gold');
  await expect(page.getByRole('radio', { name: 'Solid' })).toBeChecked();
  await expect(preview(page)).toHaveCSS('background-color', 'rgb(255, 215, 0)');
  await expect(preview(page).locator('.lf-photo')).toHaveCount(0);
});
