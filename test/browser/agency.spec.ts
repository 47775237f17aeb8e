import { agencyWith, settled, startPromotion, titlesOn } from '../support/agency';
import { Client, publishedPage } from '../support/client';
import { halves } from '../support/pictures';
import { Server } from '../support/server';
import { addMember } from '../support/team';
import { eventually } from '../support/wait';
import {
  button,
  expect,
  expectUsable,
  FAILED_REQUEST,
  field,
  link,
  PHONE_SCREEN,
  shareSession,
  signInNew,
  stat,
  test,
  toast,
} from './support/fixtures';
import { isChange, network } from './support/network';

test.use(PHONE_SCREEN);
test.beforeEach(({ expectedErrors }) => void expectedErrors.push(FAILED_REQUEST));

const dialog = (page) => page.getByRole('dialog');
const all = (within) => within.getByRole('checkbox', { name: /^All \d+/ });

async function tapWithLostAnswer(page, name) {
  const loss = await network(page).loseOneAnswer();
  await Promise.all([page.waitForEvent('requestfinished', isChange), button(page, name).click()]);
  await loss.end();
}

test('someone with one page is offered none of it', async ({ page, creator }) => {
  await page.goto('/pages');
  await expect(page.getByText(`@${creator.user.username}`)).toBeVisible();
  await expect(page.getByText(/Promotion|Workspace/)).toHaveCount(0);
});

test('the form for a promotion moves to a page that she may edit, for its uploads', async ({
  page,
  creator,
  server,
}) => {
  const client = await publishedPage(server);
  await addMember(client.owner, creator, 'analyst');
  await page.goto(`/p/${client.pageId}/promotions?edit=new`);
  await expect(field(page, 'Name')).toBeVisible();
  await expect(page).toHaveURL(`/p/${creator.user.pageId}/promotions?edit=new`);
});

test('an agency runs a promotion from a phone, and sends its report', async ({ page, context, server, newVisitor }) => {
  const { owner, pages } = await agencyWith(server, 2);
  await shareSession(owner, context);
  await page.goto('/pages');
  await link(page, 'Promotions').click();
  await link(page, 'New Promotion').click();
  await field(page, 'Name').fill('Summer festival');
  await button(page, 'Add Link').click();
  await field(dialog(page), 'URL').fill('festival.example');
  await field(dialog(page), 'Title').fill('Festival tickets');
  await button(page, 'Done').click();
  await all(page).check();
  await page.getByRole('checkbox', { name: new RegExp(owner.user.username) }).uncheck();
  await field(page, 'End').fill('2100-06-06T22:00');
  await button(page, 'Preview').click();
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText('Festival tickets');
  await expectUsable(page);
  await tapWithLostAnswer(page, 'Start Promotion');
  await expect(page.getByText('On 2 of 2 pages')).toBeVisible();

  await link(page, 'Edit').click();
  await button(page, 'Edit Festival tickets').click();
  await field(dialog(page), 'Title').fill('Last tickets');
  await button(page, 'Done').click();
  await button(page, 'Preview').click();
  await button(page, 'Save Changes').click();
  await eventually(async () => expect(await titlesOn(pages[0])).toEqual(['Last tickets', 'Prints']));

  const linkId = (await pages[0].page()).blocks[0].id;
  for (const fields of [{}, { type: 'click', linkId }]) await new Client(server).track(pages[0].pageId, fields);
  await server.caughtUp();
  await link(page, 'Report').click();
  await button(page, 'Link for the Client').click();
  const client = await newVisitor(PHONE_SCREEN);
  await client.goto(await dialog(page).getByRole('group', { name: 'Link' }).textContent());
  await expect(stat(client, 'Clicks')).toHaveText('1');
  await expectUsable(client);

  await page.goto('/promotions');
  await button(page, 'Withdraw Summer festival').click();
  await button(page, 'Withdraw').click();
  await eventually(async () => expect(await Promise.all(pages.map(titlesOn))).toEqual([['Prints'], ['Prints']]));
});

test("a workspace takes its owner's pages and an artist's, and its brand kit is applied and undone", async ({
  page,
  context,
  server,
  newVisitor,
}) => {
  const { owner } = await agencyWith(server, 1);
  await shareSession(owner, context);
  await page.goto('/pages');
  await link(page, 'Workspace').click();
  await field(page, 'Name').fill('North Agency');
  await tapWithLostAnswer(page, 'Create Workspace');
  expect(await owner.must('GET', '/api/workspaces')).toHaveLength(1);
  await button(page, 'Add Pages').click();
  const invitation = await dialog(page).getByRole('group', { name: 'Link' }).textContent();
  await all(page).check();
  await tapWithLostAnswer(page, 'Add to Workspace');

  const [artist, hers] = [await publishedPage(server, { displayName: 'Ida' }), await newVisitor(PHONE_SCREEN)];
  await shareSession(artist.owner, hers.context());
  await hers.goto(invitation);
  await button(hers, 'Add Ida').click();
  await expect(hers.getByText('Owner through the workspace')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Pages' }).getByRole('listitem')).toHaveCount(3);

  await page.getByRole('switch', { name: 'Colors' }).click();
  await field(page, 'Buttons').fill('gold');
  await expectUsable(page);
  await button(page, 'Save and Choose Pages').click();
  await all(page).check();
  await tapWithLostAnswer(page, 'Apply');
  await expect(toast(page)).toContainText('Applied to 3 pages');
  const colorOf = async () => (await artist.owner.page()).theme.customSettings.linkBackgroundColor;
  expect(await colorOf()).toBe('#ffd700');
  await button(toast(page), 'Undo').click();
  await expect(toast(page)).toContainText('Undone on 3 pages');
  expect(await colorOf()).toBeUndefined();
});

test('an operator gives the site its name, look, front page and directory, and invites people', async ({
  page,
  context,
  newVisitor,
}) => {
  const server = await Server.start();
  try {
    const operator = await signInNew(server, context);
    await operator.addLink();
    await operator.publish();
    await server.run('user', 'operator', operator.user.email);
    await page.goto(`${server.url}/admin?tab=brand`);
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'logo.png', mimeType: 'image/png', buffer: await halves(60, 60).png().toBuffer() });
    await expect(page.getByRole('img', { name: 'Logo' })).toBeVisible();
    await field(page, 'Name').fill('Zinefest');
    await page.getByRole('switch', { name: 'A color of its own' }).click();
    await field(page, 'Color').fill('#7a1fa2');
    await field(page, 'Front page').fill('Pages of **our** members');
    await field(page, 'Default language').click();
    await page.getByRole('option', { name: 'Deutsch' }).click();
    await page.getByRole('switch', { name: 'Directory' }).click();
    await button(page, 'Save Changes').click();
    await expect(page).toHaveTitle('Admin · Zinefest');
    await expect(button(page, 'Save Changes')).toHaveCSS('background-color', /^rgb\(1\d\d, \d\d, 1\d\d\)/);
    await expect(page.getByText('Your unsaved changes were kept.')).toBeHidden();

    await link(page, 'Accounts').click();
    await button(page, 'Invite from a CSV').click();
    await page.locator('input[type=file]').setInputFiles({
      name: 'people.csv',
      mimeType: 'text/csv',
      buffer: Buffer.from('email,username\nida@example.com,ida\nwrong,x'),
    });
    await button(page, 'Invite 1 Person').click();
    await expect(dialog(page).getByRole('group', { name: 'Links' })).toContainText('/auth/reset#token=');

    await page.goto(`${server.url}/profile`);
    await page.getByRole('switch', { name: 'List this page in the directory' }).click();
    await expect(toast(page)).toContainText('Profile updated');
    const visitor = await newVisitor({ ...PHONE_SCREEN, locale: 'nl' });
    await visitor.goto(server.url);
    await expect(visitor.getByRole('main')).toContainText('ZinefestPages of our members');
    await link(visitor.getByRole('main'), 'Verzeichnis').click();
    await expect(visitor.getByRole('link', { name: /Mira Sample/ })).toHaveAttribute(
      'href',
      `${server.url}/u/${operator.user.username}`,
    );
    await expectUsable(visitor);
    await Promise.all([page, visitor].map((each) => each.goto('about:blank')));
  } finally {
    await server.dispose();
  }
});

test('a save leaves what a colleague has changed meanwhile, and reads 5.000 as thousands', async ({
  page,
  server,
  context,
}) => {
  const { owner, pageIds } = await agencyWith(server, 1);
  await shareSession(owner, context);
  const { id, blocks } = await settled(owner, (await startPromotion(owner, pageIds)).id);
  await page.goto(`/promotions?edit=${id}`);
  await button(page, 'Add Link').click();
  await field(page.getByRole('dialog'), 'URL').fill('merch.example');
  await field(page.getByRole('dialog'), 'Title').fill('Merch');
  await button(page, 'Done').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await owner.must('PATCH', `/api/promotions/${id}`, { blocks: [{ ...blocks[0], title: 'Corrected' }] });
  await page.reload();
  await button(page, 'Preview').click();
  await button(page, 'Save Changes').click();
  await expect(toast(page)).toContainText('Promotion saved');
  expect((await settled(owner, id)).blocks.map(({ title }) => title)).toEqual(['Corrected', 'Merch']);

  await page.goto('/analytics');
  await button(page, 'Choose Alerts').click();
  await owner.must('PUT', '/api/analytics/alerts', { surge: false, silence: true });
  await field(page, 'When one day reaches (optional)').fill('5.000');
  await button(page, 'Save').click();
  await expect(toast(page)).toContainText('Alerts saved');
  expect(await owner.must('GET', '/api/analytics/alerts')).toMatchObject({ surge: false, threshold: { count: 5000 } });
});
