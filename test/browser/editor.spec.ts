import { addEveryKind } from '../support/blocks';
import { allViolations } from './support/axe';
import { button, expect, field, PHONE_SCREEN, preview, test, toast, view } from './support/fixtures';

const sheet = (page) => page.getByRole('dialog');
const titles = async (creator) => (await creator.page()).blocks.map(({ title, kind }) => title ?? kind);
const bottomOf = async (element) => element.boundingBox().then(({ y, height }) => y + height);

async function paste(within, address) {
  await field(within, 'Address to add').fill(address);
  await field(within, 'Address to add').press('Enter');
}

/** A headless browser has no keyboard, so this reports one as a phone does. Gives the height that is left. */
const raiseKeyboard = (page) =>
  page.evaluate(() => {
    Object.defineProperty(visualViewport, 'height', { value: innerHeight - 336, configurable: true });
    visualViewport.dispatchEvent(new Event('resize'));
    return visualViewport.height;
  });

test.describe('on a phone', () => {
  test.use(PHONE_SCREEN);

  test('an empty group and a tip jar without payments say what they lack, and a mistake is taken back from History', async ({
    page,
    creator,
  }) => {
    await creator.must('PUT', '/api/theme', { id: 'sunset' });
    await creator.addLink({ title: 'Shop' });
    await creator.must('POST', '/api/blocks', { kind: 'tips', title: 'Tip me' });
    const group = await creator.must('POST', '/api/blocks', { kind: 'group', title: 'Ceramics' });
    await page.goto('/builder');
    await expect(page.getByText('Waiting for payments to be set up:').locator('..')).toContainText('Tip me');
    await expect(button(page, 'Add above Shop')).toBeInViewport({ ratio: 1 });
    await button(page, 'Add to Ceramics').tap();
    await field(sheet(page), 'URL').fill('mug.example');
    await field(sheet(page), 'Title').fill('Mug');
    await button(sheet(page), 'Add Link').tap();
    await expect(toast(page)).toContainText('Link Added');
    await expect(button(page, 'Add to Ceramics')).toBeHidden();
    expect((await creator.page()).blocks.at(-1)).toMatchObject({ title: 'Mug', groupId: group.id });

    await page.goto('/history');
    await page.getByRole('button', { name: /Added “Mug”/ }).tap();
    await button(page, 'Go Back to Before This Change').tap();
    await expect.poll(() => titles(creator)).toEqual(['Shop', 'Tip me', 'Ceramics']);
  });

  test('a tapped part opens in a sheet that leaves it in view, clear of the keyboard', async ({ page, creator }) => {
    for (const title of 'ABCDEFGHIJKL') await creator.addLink({ title });
    await page.goto('/builder');
    await button(page, 'Change L').tap();
    await field(sheet(page), 'Title').fill('Last of all');
    const result = preview(page).getByText('Last of all');
    await expect(result).toBeInViewport();
    expect(await titles(creator)).toContain('L');

    await field(sheet(page), 'Description (optional)').focus();
    const left = await raiseKeyboard(page);
    const [typing, save] = [field(sheet(page), 'Description (optional)'), button(page, 'Save Changes')];
    expect(await bottomOf(save)).toBeLessThanOrEqual(left);
    expect(await bottomOf(typing)).toBeLessThanOrEqual((await save.boundingBox()).y);
    expect(await bottomOf(result)).toBeLessThanOrEqual((await sheet(page).boundingBox()).y);
    await save.tap();
    await expect.poll(() => titles(creator)).toContain('Last of all');
    for (const control of [field(page, 'Address to add'), button(page, 'Add'), button(page, 'Publish')])
      expect(await bottomOf(control)).toBeLessThanOrEqual(left);

    await button(page, 'Change your name and bio').press('Enter');
    await field(sheet(page), 'Bio').fill('Never saved');
    await expect(preview(page)).toContainText('Never saved');
    await button(sheet(page), 'Close').tap();
    await expect(preview(page)).not.toContainText('Never saved');
  });

  test('any pasted address gives the right block, where it was asked for', async ({ page, creator }) => {
    for (const title of 'AB') await creator.addLink({ title });
    await page.goto('/builder');
    for (const address of ['instagram.com/nova', 'youtu.be/dQw4w9WgXcQ', 'instagram.com/band'])
      await paste(page, address);
    await button(page, 'Add above B').tap();
    await paste(sheet(page), 'shop.example');
    await button(page, 'Add above A').tap();
    await paste(sheet(page), 'nova.bandcamp.com/album/night');
    await field(sheet(page), 'Title').fill('Night');
    await button(sheet(page), 'Add Release').tap();
    await button(page, 'Add above A').tap();
    await paste(sheet(page), 'one.example two.example');
    await button(sheet(page), 'Add to My Page').tap();
    await button(page, 'Add at the end').tap();
    await button(sheet(page), 'Link').tap();
    await field(sheet(page), 'URL').fill('vimeo.com/76979871');
    await field(sheet(page), 'Title').fill('Film');
    await button(sheet(page), 'Add Link').tap();
    await expect.poll(creator.page).toMatchObject({
      socialLinks: [{ platform: 'instagram', username: 'nova' }],
      blocks: [
        { kind: 'release', title: 'Night' },
        { url: 'https://one.example' },
        { url: 'https://two.example' },
        { title: 'A' },
        { url: 'https://shop.example', display: 'button' },
        { title: 'B' },
        { title: 'YouTube', display: 'player' },
        { url: 'https://instagram.com/band', display: 'button' },
        { title: 'Film', display: 'player' },
      ],
    });
  });

  test('every kind of block has a button over it, or below the page if a group hides it', async ({ page, creator }) => {
    const blocks = await addEveryKind(creator);
    await page.goto('/builder');
    await expect(button(page, 'First EP')).toBeVisible();
    // All but the links in groups, the footer, and the two that take money.
    await expect(preview(page).locator('.lf-column > .lf-links > li')).toHaveCount(blocks.length - 5);
    expect(await button(page, 'Change Press kit “2100”').boundingBox()).toEqual(
      await preview(page).locator('.lf-column > .lf-links > li').last().boundingBox(),
    );
  });

  test("a trade's empty blocks ask for what is missing, and visitors never get them", async ({ page, creator }) => {
    await page.goto('/builder');
    await expect(button(page, 'Add your first link')).toBeVisible();
    expect(await allViolations(page)).toEqual([]);
    await button(page, 'Restaurant').tap();
    await expect(preview(page)).toHaveAttribute('data-theme', 'vintage');
    await expect(button(page, 'Publish')).toBeHidden();
    await button(page, 'Add your opening hours and address').tap();
    await field(sheet(page), 'Text').fill('Daily from noon');
    await button(sheet(page), 'Add Text').tap();
    await expect(button(page, 'Add your opening hours and address')).toBeHidden();

    await page.reload();
    await button(page, 'Add your legal notice').tap();
    await expect(sheet(page)).toContainText('Legal notice');
    await button(sheet(page), 'Cancel').tap();
    await button(page, 'Publish').tap();
    await expect(toast(page)).toContainText('Profile published!');
    expect(await titles(creator)).toEqual(['text']);
    await view(page, 'Page').tap();
    await button(page, 'Remove Them').tap();
    await expect(button(page, 'Add your menu')).toBeHidden();
  });
});

test('the page is edited by keyboard alone, and axe finds nothing', async ({ page, creator }) => {
  for (const title of 'AB') await creator.addLink({ title });
  await creator.must('POST', '/api/social-links', { platform: 'github', username: 'mira' });
  await page.goto('/builder');
  await button(page, 'Change your name and bio').focus();
  for (const name of ['Add your picture', 'Change GitHub', 'Add above A', 'Change A']) {
    await page.keyboard.press('Tab');
    await expect(button(page, name)).toBeFocused();
  }
  expect(await allViolations(page)).toEqual([]);

  await page.keyboard.press('Enter');
  await expect(field(sheet(page), 'URL')).toBeFocused();
  expect(await allViolations(page)).toEqual([]);
  await page.keyboard.press('Escape');
  await expect(button(page, 'Change A')).toBeFocused();

  await page.keyboard.press('Enter');
  await button(sheet(page), 'Hide').press('Enter');
  await expect(preview(page).locator('.lf-link')).toHaveText(['B']);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('main')).toBeFocused();
  await button(page, 'A').press('Enter');
  await button(sheet(page), 'Delete').press('Enter');
  await expect.poll(() => titles(creator)).toEqual(['B']);
  await button(toast(page), 'Undo').press('Enter');
  await expect.poll(() => titles(creator)).toEqual(['A', 'B']);

  for (const name of ['Links', 'Design', 'Share']) {
    await view(page, name).press('Enter');
    await expect(page.getByRole('status', { name: 'Loading' })).toHaveCount(0);
    expect(await allViolations(page), name).toEqual([]);
  }
});
