import { readFileSync } from 'node:fs';
import { LANGUAGES } from '@domain/messages/languages.generated';
import { HEADERS } from '@domain/page/page-fields';
import { THEME_IDS } from '@domain/theme/themes';
import { addEveryKind } from '../support/blocks';
import { casesOf } from '../support/full';
import { halves } from '../support/pictures';
import {
  button,
  expect,
  expectUsable,
  FAILED_REQUEST,
  field,
  link,
  linkTitles,
  PHONE_SCREEN,
  pickKind,
  preview,
  stat,
  openEditor,
  view,
  test,
  toast,
} from './support/fixtures';
import { servedBytes, loadSlowly } from './support/weight';

const picture = async () => ({ name: 'art.png', mimeType: 'image/png', buffer: await halves(90, 60).png().toBuffer() });
const attach = async (within) => within.locator('input[type=file]').setInputFiles(await picture());

async function fill(within, values) {
  for (const [label, value] of Object.entries(values)) await field(within, label).fill(value);
}

async function submit(dialog, label) {
  await button(dialog, label).press('Enter');
  await expect(dialog).toBeHidden();
}

/** Runs in the page. Whatever sticks out of its card. A calendar button reaches past its icon on purpose. */
const overflowing = () =>
  [...document.querySelectorAll('.lf-card :not(.lf-calendar)')]
    .filter((inner) => {
      const [box, card] = [inner, inner.closest('.lf-card')].map((each) => each.getBoundingClientRect());
      return box.width > 0 && (box.left < card.left - 1 || box.right > card.right + 1);
    })
    .map(({ outerHTML }) => outerHTML.slice(0, 100));

test.describe('on a phone', () => {
  test.use(PHONE_SCREEN);

  test("a musician's page is built by hand, and fits a screen and a half in every theme", async ({ page, creator }) => {
    const dialog = page.getByRole('dialog');
    await page.goto('/links');
    const services = [
      'open.spotify.com',
      'music.apple.com',
      'music.youtube.com',
      'deezer.com',
      'tidal.com',
      'nova.bandcamp.com',
    ];
    await field(page, 'Address to add').fill(services.map((host) => `${host}/album/1`).join('\n'));
    await button(page, 'Add Link').tap();
    await fill(dialog, { Title: 'Night Drive', 'Description (optional)': 'The new single' });
    await attach(dialog);
    await submit(dialog, 'Add Release');
    await expect(field(page, 'Address to add')).toBeEmpty();

    await fill(await pickKind(page, 'Dates'), { 'Title (optional)': 'On tour' });
    for (const [index, Place] of ['Oslo', 'Bern', 'Lyon', 'Porto', 'Leeds'].entries()) {
      if (index > 0) await button(dialog, 'Add Another Date').press('Enter');
      const Day = new Date(Date.now() + (index + 2) * 86_400_000).toISOString().slice(0, 10);
      await fill(dialog.getByRole('group', { name: `Date ${index + 1}` }), {
        Day,
        Place,
        Venue: 'Town Hall',
        'Ticket link': 'tickets.example',
      });
    }
    await field(dialog, 'Status').first().click();
    await page.getByRole('option', { name: 'Sold out' }).click();
    await expectUsable(page);
    await submit(dialog, 'Add Dates');

    await submit(await pickKind(page, 'Group'), 'Add Group');
    await expect(page.getByText('Not set up')).toBeVisible();
    for (const Title of ['Vinyl', 'Shirt', 'Tape']) {
      await button(page, 'Add to Group').tap();
      await fill(dialog, { URL: `shop.example/${Title}`, Title, 'Price (optional)': '$25' });
      await attach(dialog);
      await submit(dialog, 'Add Link');
    }
    await expect(page.getByText('Not set up')).toBeHidden();
    await fill(await pickKind(page, 'Sign-up Form'), { Title: 'Hear it first' });
    await submit(dialog, 'Add Sign-up Form');
    await field(page, 'Address to add').fill('ko-fi.com/nova');
    await page.keyboard.press('Enter');
    await button(page, 'Ko-fi').tap();
    await page.keyboard.type('Leave a tip\n');
    await expectUsable(page);

    await view(page, 'Design').tap();
    await page.getByRole('tab', { name: 'Layout' }).tap();
    await page.getByText('Photo', { exact: true }).tap();
    await attach(page.getByRole('tabpanel', { name: 'Layout' }));
    await expect(page.getByAltText('Header picture')).toBeVisible();
    await view(page, 'Share').tap();
    await page.getByRole('switch', { name: 'Page is live' }).tap();
    await expect(toast(page)).toContainText('Profile published!');
    await creator.must('POST', '/api/social-links', { platform: 'instagram', username: 'nova' });
    const { url } = await creator.must('PATCH', '/api/page', { bio: 'Slow synth songs for night drives.' });

    for (const id of casesOf(THEME_IDS, THEME_IDS.slice(0, 2))) {
      await creator.must('PUT', '/api/theme', { id });
      await page.goto(url);
      await page.evaluate(() => document.fonts.ready);
      expect
        .soft(await page.evaluate(() => document.documentElement.scrollHeight), id)
        .toBeLessThanOrEqual(1.5 * PHONE_SCREEN.viewport.height);
      expect.soft(await page.evaluate(overflowing), id).toEqual([]);
    }
    await expect(page.getByRole('main')).toHaveText(
      /Night Drive.*Oslo.*Sold out.*Leeds.*Vinyl\$25.*Hear it first.*Leave a tip/,
    );
    await expect(link(page, 'Leave a tip').locator('svg')).toBeVisible();
  });

  test('a page with every kind is usable in every theme, is one response of 14 KB, and never shifts', async ({
    page,
    creator,
    server,
  }) => {
    await addEveryKind(creator);
    await creator.addLink({ url: 'vimeo.com/1', display: 'player' });
    const { url, username } = await creator.publish();
    expect(await loadSlowly(page, url)).toMatchObject({ shifts: 0, foreign: [] });
    await page.setViewportSize({ width: 320, height: 700 });

    for (const [index, id] of THEME_IDS.entries()) {
      await creator.must('PUT', '/api/theme', { id });
      await creator.must('PATCH', '/api/page', {
        header: HEADERS[index % HEADERS.length],
        language: LANGUAGES[index % LANGUAGES.length],
      });
      expect.soft(await servedBytes(server, `/u/${username}`, 'gzip'), id).toBeLessThanOrEqual(14 * 1024);
      await page.goto(url);
      await expectUsable(page);
      expect.soft(await page.evaluate(overflowing), id).toEqual([]);
    }
  });
});

test('a visitor opens a list, saves a card and signs up, with JavaScript or without, and the creator sees who', async ({
  page,
  creator,
  newVisitor,
}) => {
  await addEveryKind(creator);
  const { url } = await creator.publish();
  for (const javaScriptEnabled of [false, true]) {
    const visitor = await newVisitor({ javaScriptEnabled, permissions: ['clipboard-write'] });
    await visitor.goto(`${url}?utm_source=instagram`);
    await expect(link(visitor, 'First EP')).toBeHidden();
    await visitor.getByText('Older records').click();
    await expect(link(visitor, 'First EP')).toBeVisible();
    const [download] = await Promise.all([visitor.waitForEvent('download'), link(visitor, /Save contact/).click()]);
    expect(download.suggestedFilename()).toMatch(/Ray.*\.vcf$/);

    await expect(button(visitor, 'Share this page')).toBeVisible({ visible: javaScriptEnabled });
    if (javaScriptEnabled) {
      await button(visitor, 'Share this page').click();
      await expect(visitor.getByText('Link copied')).toBeVisible();
    }
    await field(visitor, 'Email').first().fill(`fan-${javaScriptEnabled}@example.com`);
    await button(visitor, 'Sign up').click();
    await expect(visitor.getByText('You are on the list, unless you have left it before.')).toBeVisible();
  }
  await expect
    .poll(async () => (await creator.must('GET', '/api/page/clicks')).map(({ id }) => id).sort())
    .toEqual(['card', 'list']);

  await page.goto('/links');
  await link(page, 'See your subscribers').click();
  await expect(page.getByRole('region', { name: 'Sign-ups by Source' })).toContainText('Instagram2100%');
  await field(page, 'Search subscribers').fill('FALSE');
  await expect(page.getByRole('list', { name: 'Subscribers' }).locator('strong')).toHaveText(['fan-false@example.com']);
  await expectUsable(page);
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Export CSV').click()]);
  expect(readFileSync(await file.path(), 'utf8')).toMatch(/email,name.*\r\nfan-false@example.com,.*\r\n$/);
});

test('a link moves into a group by drag and out by keyboard, and a group moves with its links', async ({
  page,
  creator,
}) => {
  for (const block of [{ id: 'A' }, { id: 'Shop', kind: 'group', url: undefined }, { id: 'B', groupId: 'Shop' }])
    await creator.must('POST', '/api/blocks', { kind: 'link', title: block.id, url: 'a.example', ...block });
  const expectSaved = (text) =>
    expect
      .poll(async () => (await creator.page()).blocks.map(({ id, groupId }) => (groupId ? `(${id})` : id)).join(' '))
      .toBe(text);
  async function stepDown(name, heard) {
    await button(page, `Reorder ${name}`).press('Space');
    await expect(page.getByText(/^Picked up/)).toBeAttached();
    await page.keyboard.press('ArrowDown');
    await expect(page.getByText(heard, { exact: true })).toBeAttached();
    await page.keyboard.press('Space');
  }
  await page.goto('/links');
  const [from, to] = [await button(page, 'Reorder A').boundingBox(), await button(page, 'Reorder B').boundingBox()];
  await page.mouse.move(from.x + 10, from.y + from.height / 2);
  await page.mouse.down();
  await page.mouse.move(to.x + 10, to.y + to.height / 2 + 5, { steps: 8 });
  await expect(page.getByText('Over position 3 of 4, in Shop')).toBeAttached();
  await page.mouse.up();
  await expectSaved('Shop (B) (A)');

  await stepDown('A', 'Over position 4 of 4');
  await expectSaved('Shop (B) A');
  await stepDown('Shop', 'Over position 2 of 2');
  await expectSaved('A Shop (B)');
  await expect(linkTitles(page)).toHaveText(['A', 'Shop', 'B']);
  await expect(button(page, 'Reorder Shop')).toBeFocused();
});

test('the other kinds have forms that name what is missing, and show in the preview', async ({ page, creator }) => {
  await page.goto('/links');
  const kinds = [
    ['Text', 'Text is required', { Text: 'Slow **synths**' }],
    ['Picture', 'Upload a picture', { 'Alternative text': 'A poster' }],
    ['Footer', undefined, { 'Legal notice': 'Mira, Oslo' }],
    ['Contact Card', undefined, { 'First name': 'Mira', Mobile: '+47 22 55 01 00' }],
  ] as const;
  for (const [noun, missing, values] of kinds) {
    const dialog = await pickKind(page, noun);
    if (missing) {
      await button(dialog, `Add ${noun}`).press('Enter');
      await expect(dialog).toContainText(missing);
    }
    await fill(dialog, values);
    if (noun === 'Picture') await attach(dialog).then(() => expect(dialog.getByAltText('Thumbnail')).toBeVisible());
    await submit(dialog, `Add ${noun}`);
  }
  expect((await creator.page()).blocks).toMatchObject([
    { kind: 'text' },
    { ratio: 1.5 },
    { kind: 'footer' },
    { phone: '+47 22 55 01 00' },
  ]);
  await expect(preview(page)).toHaveText(/Slow synths.*Save contact.*Legal notice/s);
  await expect(preview(page).locator('strong')).toHaveText('synths');
});

test('several pasted addresses are previewed, and a title that is refused is not lost', async ({
  page,
  creator,
  expectedErrors,
}) => {
  expectedErrors.push(FAILED_REQUEST);
  await page.goto('/links');
  await field(page, 'Address to add').fill('@nova');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('looks like a handle');
  await field(page, 'Address to add').fill('patreon.com/nova tour.example');
  await page.keyboard.press('Enter');
  await button(page, 'Add to My Page').click();
  await expect(linkTitles(page)).toHaveText(['Patreon', 'tour.example']);

  await button(page, 'Patreon').click();
  await page.keyboard.type('Mine');
  await creator.must('PATCH', `/api/blocks/${(await creator.page()).blocks[0].id}`, { title: 'Theirs' });
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('Not Renamed: Mine');
  await expect(linkTitles(page).first()).toHaveText('Theirs');
  await button(page, 'Keep Mine').click();
  await expect.poll(async () => (await creator.page()).blocks[0].title).toBe('Mine');
});

test('a returning creator has the work in view, one Unpublish at most, and tips that stay dismissed', async ({
  page,
  creator,
}) => {
  for (const title of 'AB') await creator.addLink({ title });
  await creator.publish();
  await page.goto('/dashboard');
  await button(page, 'Dismiss AI tip').click();
  await expect(button(page, /Unpublish/)).toHaveCount(0);
  await openEditor(page, 'Design');
  await expect(button(page, /Unpublish/)).toHaveCount(1);
  for (const [name, controls] of [
    ['Page', ['Add', 'Change A', 'Change B']],
    ['Links', ['Add Link', 'Edit A', 'Edit B']],
  ]) {
    await page.setViewportSize({ width: 1440, height: 900 });
    await view(page, name).click();
    await expect(button(page, /Unpublish/)).toHaveCount(1);
    await expect(preview(page)).toBeInViewport();
    for (const size of [{ width: 1440, height: 900 }, PHONE_SCREEN.viewport]) {
      await page.setViewportSize(size);
      for (const control of controls) await expect(button(page, control)).toBeInViewport({ ratio: 1 });
    }
  }
  await page.goto('/dashboard');
  await expect(stat(page, 'Total Links')).toHaveText('2');
  await expect(page.getByText('AI tip:')).toBeHidden();
});
