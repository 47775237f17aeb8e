import { halves } from '../support/pictures';
import { times } from '../support/wait';
import {
  button,
  expect,
  FAILED_REQUEST,
  field,
  linkTitles,
  PHONE_SCREEN,
  stat,
  view,
  test,
  toast,
} from './support/fixtures';
import { network } from './support/network';

test.use({ reducedMotion: 'no-preference' });

const savedTitles = async (creator) => (await creator.page()).links.map(({ title }) => title);

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test.beforeEach(async ({ creator, page }) => {
  for (const title of ['A', 'B', 'C']) await creator.addLink({ title });
  await page.goto('/links');
  await expect(linkTitles(page)).toHaveText(['A', 'B', 'C']);
});

test('links are reordered by mouse', async ({ page, creator }) => {
  const [from, to] = [await middleOf(button(page, 'Reorder A')), await middleOf(button(page, 'Reorder C'))];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y + 10, { steps: 8 });
  await page.mouse.up();
  await expect(linkTitles(page)).toHaveText(['B', 'C', 'A']);
  await expect.poll(() => savedTitles(creator)).toEqual(['B', 'C', 'A']);
});

test('and by keyboard, where Escape cancels and the focus stays', async ({ page, creator }) => {
  async function move(key) {
    await button(page, 'Reorder A').press('Space');
    await expect(page.getByText('Picked up from position 1 of 3')).toBeAttached();
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press(key);
    await expect(page.getByText(/^Dropped at/)).toBeAttached();
  }
  await move('Escape');
  await move('Space');
  await expect.poll(() => savedTitles(creator)).toEqual(['B', 'A', 'C']);
  await expect(button(page, 'Reorder A')).toBeFocused();
  expect((await creator.page()).version).toBe(5);
});

test.describe('on a phone', () => {
  test.use({ ...PHONE_SCREEN, reducedMotion: 'reduce' });

  test('and by touch', async ({ page, creator, context }) => {
    await button(page, 'Reorder B').evaluate((handle) => handle.scrollIntoView({ block: 'center' }));
    const [from, to] = [await middleOf(button(page, 'Reorder C')), await middleOf(button(page, 'Reorder A'))];
    const device = await context.newCDPSession(page);
    await device.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
    for (let y = from.y; y > to.y - 30; y -= 20) {
      await device.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x: from.x, y }] });
    }
    await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect.poll(() => savedTitles(creator)).toEqual(['C', 'A', 'B']);
  });
});

test('a deletion is undone, by keyboard too', async ({ page, creator }) => {
  await button(page, 'Delete B').press('Enter');
  await expect(linkTitles(page)).toHaveText(['A', 'C']);
  await expect(toast(page)).toContainText('Link Deleted');
  await page.keyboard.press('F8');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  await expect(button(page, 'Undo')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(linkTitles(page)).toHaveText(['A', 'B', 'C']);
  await expect.poll(() => savedTitles(creator)).toEqual(['A', 'B', 'C']);
});

test('an edit shows before the server answers, and only the one that fails rolls back', async ({
  page,
  creator,
  expectedErrors,
}) => {
  expectedErrors.push(FAILED_REQUEST);
  const deletion = await network(page).hold({ method: 'DELETE', isDelivered: false });
  await button(page, 'Delete A').click();
  await page.getByRole('switch', { name: 'Show C' }).click();
  await expect(linkTitles(page)).toHaveText(['B', 'C']);
  await expect(stat(page, 'Hidden')).toHaveText('1');

  deletion.release();
  await expect(toast(page)).toContainText('Failed to delete link. Please try again.');
  await expect(linkTitles(page)).toHaveText(['A', 'B', 'C']);
  await expect.poll(async () => (await creator.page()).links[2].isActive).toBe(false);
});

test('the dialog names each problem, and a corrected retry after lost answers leaves one link', async ({
  page,
  creator,
  expectedErrors,
}) => {
  expectedErrors.push(FAILED_REQUEST);
  const dialog = page.getByRole('dialog');
  await button(page, 'Add Link').click();
  await button(dialog, 'Add Link').click();
  await expect(dialog).toContainText('Title is required');
  await expect(dialog).toContainText('URL is required');

  await field(dialog, 'Title').fill('D');
  await expect(dialog).not.toContainText('Title is required');
  await field(dialog, 'Description (optional)').fill('👨‍👩‍👧‍👦!');
  await expect(dialog).toContainText('2 / 200');
  await field(dialog, 'URL').fill('@mycoaching');
  await field(dialog, 'URL').press('Enter');
  await expect(dialog).toContainText('That looks like a handle');

  const outage = await network(page).loseEveryAnswer();
  await field(dialog, 'URL').fill('caoch@example.com');
  await button(dialog, 'Add Link').click();
  await expect(dialog).toContainText('may or may not have gone through');
  await expect(field(dialog, 'Title')).toHaveValue('D');
  await outage.end();
  await field(dialog, 'URL').fill('coach@example.com');
  await field(dialog, 'URL').press('Enter');
  await expect(dialog).toBeHidden();
  await expect(button(page, 'Add Link')).toBeFocused();
  expect(await savedTitles(creator)).toEqual(['A', 'B', 'C', 'D']);
  expect((await creator.page()).links[3].url).toBe('mailto:coach@example.com');
});

test('an address that is typed back after lost answers is the one that stays', async ({
  page,
  creator,
  expectedErrors,
}) => {
  expectedErrors.push(FAILED_REQUEST);
  await button(page, 'Edit A').click();
  const outage = await network(page).loseEveryAnswer();
  await field(page, 'URL').fill('https://wrong.example');
  await button(page, 'Save Changes').click();
  await expect(toast(page)).toContainText('Not Confirmed');
  await outage.end();
  await field(page, 'URL').fill('https://prints.example');
  await button(page, 'Save Changes').click();
  await expect(toast(page)).toContainText('Link Updated');
  expect(await creator.page()).toMatchObject({ version: 6, links: [{ url: 'https://prints.example' }, {}, {}] });
});

test("a late answer leaves another link's dialog open, Back closes that, and Back again leaves", async ({ page }) => {
  await view(page, 'Page').click();
  await expect(page).toHaveURL('/builder');
  await view(page, 'Links').click();
  const saving = await network(page).hold();
  await button(page, 'Edit A').click();
  await field(page, 'Title').fill('A2');
  await button(page, 'Save Changes').click();
  await button(page, 'Cancel').click();
  await button(page, 'Edit B').click();
  await field(page, 'Title').fill('B2');
  saving.release();
  await expect(toast(page)).toContainText('Link Updated');
  await expect(field(page, 'Title')).toHaveValue('B2');

  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(linkTitles(page)).toHaveText(['A2', 'B', 'C']);
  await button(page, 'Edit C').click();
  await button(page, 'Cancel').click();
  await page.goBack();
  await expect(page).toHaveURL('/builder');
});

test('saving waits for a thumbnail, and a start date alone means midnight', async ({ page, creator }) => {
  await button(page, 'Edit A').click();
  await field(page, 'Schedule').click();
  await field(page, 'Start date').pressSequentially('0601');
  await button(page, 'Save Changes').click();
  await expect(page.getByText('Fill in the whole of the start')).toBeVisible();
  await field(page, 'Start date').fill('2999-06-01');
  await expect(field(page, 'Start time')).toHaveValue('00:00');

  const upload = await network(page).hold();
  const buffer = await halves(60, 40).png().toBuffer();
  await page
    .getByRole('dialog')
    .locator('input[type=file]')
    .setInputFiles({ name: 'cover.png', mimeType: 'image/png', buffer });
  await button(page, 'Save Changes').click();
  upload.release();
  await expect(toast(page)).toContainText('Link Updated');
  expect((await creator.page()).links[0]).toMatchObject({
    thumbnailId: expect.any(String),
    scheduling: { start: '2999-06-01T00:00', timezone: 'UTC' },
  });
});

test("a row that is dragged to the screen's edge scrolls the list, and lands where it is shown", async ({
  page,
  creator,
}) => {
  await creator.must(
    'POST',
    '/api/import?apply=true',
    Buffer.from(times(27, (n) => `L${n} https://l${n}.example`).join('\n')),
  );
  await expect(linkTitles(page)).toHaveCount(30);
  const from = await middleOf(button(page, 'Reorder A'));
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x, page.viewportSize().height - 5, { steps: 5 });
  await page.waitForFunction(() => scrollY > 600);
  await page.mouse.move(from.x, 360, { steps: 5 });
  await page.mouse.up();

  await expect.poll(async () => (await savedTitles(creator)).indexOf('A')).toBeGreaterThan(6);
  expect(Math.abs((await middleOf(button(page, 'Reorder A'))).y - 360)).toBeLessThan(80);
});

test('a social link is added, edited, hidden and deleted', async ({ page }) => {
  const dialog = page.getByRole('dialog');
  await expect(page.getByText('No social links yet')).toBeVisible();
  await button(page, 'Add Social Link').click();
  await button(dialog, 'Add Social Link').click();
  await expect(dialog).toContainText('Platform and username are required.');
  await field(dialog, 'Platform').click();
  await page.getByRole('option', { name: 'Email' }).click();
  await expect(field(dialog, 'Email address')).toHaveAttribute('type', 'email');
  await field(dialog, 'Email address').fill('band@example.com');
  await button(dialog, 'Add Social Link').click();

  await button(page, 'Edit Email').click();
  await field(dialog, 'Email address').fill('mailto:tour@example.com');
  await button(dialog, 'Save Changes').click();
  await expect(page.getByRole('link', { name: 'tour@example.com' })).toHaveAttribute('href', 'mailto:tour@example.com');
  await page.getByRole('switch', { name: 'Show Email' }).click();
  await expect(toast(page)).toContainText('Email link hidden');
  await button(page, 'Delete Email').click();
  await expect(toast(page)).toContainText('Email link deleted successfully.');
});

test('a failed load says so, and can be tried again', async ({ page, expectedErrors }) => {
  expectedErrors.push(FAILED_REQUEST);
  await page.route('**/api/page', (route) => route.abort());
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('Failed to load your links. Please try again.');
  await page.unroute('**/api/page');
  // The socket's own refetch may get there first.
  await page.getByRole('button', { name: 'Try Again' }).or(page.getByText('0 clicks').first()).click();
  await expect(linkTitles(page)).toHaveText(['A', 'B', 'C']);
});
