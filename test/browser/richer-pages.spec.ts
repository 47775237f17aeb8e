import { THEME_IDS } from '@domain/theme/themes';
import { linktreePage } from '../support/import-files';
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
  openEditor,
  test,
  toast,
} from './support/fixtures';
import { servedBytes, loadSlowly } from './support/weight';

async function submit(page, name) {
  await button(page.getByRole('dialog'), name).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

test('a Linktree page is previewed, imported from the empty dashboard and undone; lines are pasted', async ({
  page,
  creator,
  expectedErrors,
}) => {
  expectedErrors.push(FAILED_REQUEST);
  await page.goto('/dashboard');
  await button(page, 'Import Links').click();
  const choose = (buffer) =>
    page.locator('input[type=file]').setInputFiles({ name: 'saved.txt', mimeType: 'text/plain', buffer });
  await choose(Buffer.from('%PDF-1.7'));
  await expect(page.getByRole('alert')).toContainText('it is a PDF document');
  await choose(linktreePage());
  await expect(page.getByRole('list', { name: 'Skipped' })).toContainText(
    'Tip jar This kind of Linktree block has no address',
  );
  await field(page, "Replace my own profile with the file's").click();
  await expect(page.getByRole('list', { name: 'Profile' })).toContainText('The Band');
  await expectUsable(page);
  await submit(page, 'Add to My Page');
  await expect(page.getByRole('heading', { name: 'Welcome, The Band' })).toBeVisible();
  await button(toast(page), 'Undo').click();
  await expect.poll(async () => (await creator.page()).links).toEqual([]);

  await openEditor(page, 'Links');
  await expect(page.getByText('No links yet')).toBeVisible();
  await button(page, 'Import Links').click();
  await page.getByLabel(/Or paste/).fill('Tour https://tour.example\nshop.example');
  await button(page, 'Preview Import').click();
  await submit(page, 'Add to My Page');
  await expect(linkTitles(page)).toHaveText(['Tour', 'shop.example']);
});

test('a link is scheduled in a chosen zone, and comes and goes on an open page', async ({
  page,
  creator,
  newVisitor,
}) => {
  const { id } = await creator.addLink({ title: 'Presale' });
  const { url } = await creator.publish();
  await page.goto('/links');
  await button(page, 'Edit Presale').click();
  await field(page, 'Schedule').click();
  await field(page, 'Start date').fill('2999-06-01');
  await field(page, 'Start time').fill('18:00');
  await field(page, 'Time zone').fill('Tokyo');
  await page.keyboard.press('Enter');
  await expectUsable(page);
  await submit(page, 'Save Changes');
  await expect(page.getByText('Starts Jun 1, 2999, 6:00 PM GMT+9')).toBeVisible();

  const visitor = await newVisitor();
  await visitor.goto(url);
  const at = (ms) => new Date(Date.now() + ms).toISOString();
  await creator.must('PATCH', `/api/links/${id}`, { scheduling: { start: at(2500), end: at(5500), timezone: 'UTC' } });
  for (const [badge, count] of [
    ['Scheduled', 0],
    ['Visible', 1],
    ['Expired', 0],
  ] as const) {
    await expect(page.getByText(badge, { exact: true })).toBeVisible();
    await expect(link(visitor, 'Presale')).toHaveCount(count);
  }
});

test('a heading, a featured link and a player, which contacts its provider only when tapped', async ({
  page,
  creator,
  newVisitor,
}) => {
  await page.goto('/links');
  await pickKind(page, 'Heading');
  await field(page, 'Title').fill('Music');
  await submit(page, 'Add Heading');
  for (const [title, url, display] of [
    ['Album', 'album.example', 'Featured'],
    ['Video', 'youtu.be/abcDEF12345', 'Player'],
  ]) {
    await button(page, 'Add Link').click();
    await field(page, 'URL').fill(url);
    await field(page, 'Title').fill(title);
    await field(page, 'Emoji').fill('🎧');
    await page.getByRole('dialog').getByText(display, { exact: true }).click();
    await submit(page, 'Add Link');
  }
  await button(page, 'Add Social Link').click();
  await field(page, 'Username').fill('https://nova.bandcamp.com');
  await submit(page, 'Add Social Link');

  const { url, links } = await creator.publish();
  const visitor = await newVisitor(PHONE_SCREEN);
  const elsewhere = [];
  await visitor.route(
    ({ hostname }) => hostname !== '127.0.0.1',
    (route) => route.fulfill({ contentType: 'text/html', body: `Playing ${elsewhere.push(route.request().url())}` }),
  );
  await visitor.goto(url);
  await expect(visitor.getByRole('heading', { level: 2 })).toHaveText('Music');
  await expect(link(visitor, 'Bandcamp')).toBeVisible();
  const player = visitor.getByRole('link', { name: /Video/ });
  expect((await link(visitor, 'Album').boundingBox()).height).toBeGreaterThan(
    1.4 * (await player.boundingBox()).height,
  );
  await expectUsable(visitor);
  expect(elsewhere).toEqual([]);

  await player.tap();
  const frame = visitor.frameLocator('iframe').locator('body');
  await expect(frame).toHaveText('Playing 1');
  // An edit does not interrupt it.
  await creator.addLink({ title: 'Later' });
  await expect(link(visitor, 'Later')).toBeVisible();
  await expect(frame).toHaveText('Playing 1');
  await player.tap();
  await expect(visitor.locator('iframe')).toHaveCount(0);
  expect(elsewhere).toEqual(['https://www.youtube-nocookie.com/embed/abcDEF12345?autoplay=1']);
  expect((await creator.stats()).topLinks).toMatchObject([{ linkId: links[2].id, clicks: 1 }]);
});

test('a page with 10 links and 5 icons is one response of 6 KB, then 20 KB of script, and never shifts', async ({
  page,
  creator,
  server,
}) => {
  const titles = [
    'Listen to the new EP',
    'Spring tour tickets',
    'Vinyl and shirts',
    'Join the mailing list',
    'Behind the scenes',
    'Book us',
    'Lyrics and chords',
    'Press kit',
    'Support the next album',
    'Watch the video',
  ];
  for (const title of titles)
    await creator.addLink({ title, url: `https://example.com/${title.replaceAll(' ', '-')}` });
  for (const platform of ['instagram', 'tiktok', 'youtube', 'threads', 'twitter'])
    await creator.must('POST', '/api/social-links', { platform, username: 'band' });
  const { url, username } = await creator.publish();
  for (const id of THEME_IDS) {
    await creator.must('PUT', '/api/theme', { id });
    expect(await servedBytes(server, `/u/${username}`, 'br'), id).toBeLessThanOrEqual(6144);
    expect(await servedBytes(server, `/u/${username}`, 'gzip'), id).toBeLessThanOrEqual(7168);
  }

  const { shifts, scripts } = await loadSlowly(page, url);
  expect([shifts, scripts.length]).toEqual([0, 1]);
  expect(scripts[0]).toBeLessThanOrEqual(20_000);
});
