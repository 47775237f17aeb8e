import { newAccount } from '../../support/client';
import { halves } from '../../support/pictures';
import { addSortableLinks } from '../../support/sortable-page';
import { button, expect, field } from './fixtures';

interface Action {
  name: string;
  screen: string;
  /** The route that it sends, as the API's document names it. */
  route: string;
  /** Runs once, before the screen opens. The page has the links A, B and C, and a GitHub icon. */
  given?: (creator) => Promise<unknown>;
  /** Runs before each try, after the page's content has been restored. */
  reset?: (creator, page) => Promise<unknown>;
  /** Does all but the last tap, and gives the control for that. */
  prepare: (page, creator) => unknown;
  /** Grows by one each time that the action happens. By default it is the page's version. */
  count?: (creator) => Promise<number>;
  /** What the app says afterwards. */
  says?: string;
  canUndo?: boolean;
}

const tab = (page, name) => page.getByRole('tab', { name, exact: true }).click();
const picture = async () => ({ name: 'sky.png', mimeType: 'image/png', buffer: await halves(60, 40).png().toBuffer() });
const setPage = (changes) => (creator) => creator.must('PATCH', '/api/page', changes);
const keysOf = (creator) => creator.must('GET', '/api/keys');
const upload = async (creator) => (await creator.must('POST', '/api/pictures', (await picture()).buffer)).id;

const inDialog = (opener, values, submit) => async (page) => {
  await button(page, opener).click();
  const dialog = page.getByRole('dialog');
  for (const [label, value] of Object.entries(values)) await field(dialog, label).fill(value);
  return button(dialog, submit);
};

/** Each kind of control that changes something. A new one gets a row, and with it every test in actions.spec.ts. */
export const ACTIONS: Action[] = [
  {
    name: 'add a link',
    screen: '/links',
    route: 'POST /api/links',
    prepare: inDialog('Add Link', { URL: 'tour.example', Title: 'Tour' }, 'Add Link'),
    says: 'Link Added',
  },
  {
    name: 'edit a link',
    screen: '/links',
    route: 'PATCH /api/links/{id}',
    prepare: inDialog('Edit A', { Title: 'Tour' }, 'Save Changes'),
    says: 'Link Updated',
  },
  {
    name: 'hide a link',
    screen: '/links',
    route: 'PATCH /api/links/{id}',
    prepare: (page) => page.getByRole('switch', { name: 'Show A', checked: true }),
  },
  {
    name: 'delete a link',
    screen: '/links',
    route: 'DELETE /api/links/{id}',
    prepare: (page) => button(page, 'Delete A'),
    says: 'Link Deleted',
    canUndo: true,
  },
  {
    name: 'add a social link',
    screen: '/links',
    route: 'POST /api/social-links',
    prepare: inDialog('Add Social Link', { Username: 'mira' }, 'Add Social Link'),
    says: 'Social Link Added',
  },
  {
    name: 'hide a social link',
    screen: '/links',
    route: 'PATCH /api/social-links/{id}',
    prepare: (page) => page.getByRole('switch', { name: 'Show GitHub', checked: true }),
    says: 'GitHub link hidden',
  },
  {
    name: 'delete a social link',
    screen: '/links',
    route: 'DELETE /api/social-links/{id}',
    prepare: (page) => button(page, 'Delete GitHub'),
    says: 'Social Link Deleted',
    canUndo: true,
  },
  {
    name: 'import',
    screen: '/links',
    route: 'POST /api/import',
    async prepare(page) {
      await button(page, 'Import Links').click();
      await page.getByLabel('Or paste addresses').fill('Tour https://tour.example');
      await button(page, 'Preview Import').click();
      return button(page, 'Add to My Page');
    },
    says: 'Added 1 link',
    canUndo: true,
  },
  {
    name: 'apply auto-sort',
    screen: '/links',
    route: 'POST /api/auto-sort',
    async given(creator) {
      for (const { id } of (await creator.page()).links) await creator.must('DELETE', `/api/links/${id}`);
      await addSortableLinks(creator);
      await setPage({ settings: { autoSort: 'manual' } })(creator);
    },
    prepare: (page) => button(page, 'Apply This Order'),
    says: 'Links sorted',
    canUndo: true,
  },
  {
    name: 'publish',
    screen: '/links',
    route: 'PATCH /api/page',
    reset: setPage({ isPublished: false }),
    prepare: (page) => button(page, 'Publish'),
    says: 'Profile published!',
  },
  {
    name: 'choose a theme',
    screen: '/customize',
    route: 'PUT /api/theme',
    prepare: (page) => button(page, 'Neon Glow').and(page.locator('[aria-pressed=false]')),
    says: 'Theme applied',
    canUndo: true,
  },
  {
    name: 'apply a previewed theme',
    screen: '/customize',
    route: 'PUT /api/theme',
    prepare: (page) =>
      button(page, 'Preview Neon Glow')
        .click()
        .then(() => button(page, 'Apply Theme')),
    says: 'Theme applied',
    canUndo: true,
  },
  {
    name: 'choose a palette',
    screen: '/customize',
    route: 'PATCH /api/theme',
    async prepare(page) {
      await tab(page, 'Colors');
      await tab(page, 'Color Palettes');
      return button(page, 'Forest').and(page.locator('[aria-pressed=false]'));
    },
    says: 'Forest palette applied',
    canUndo: true,
  },
  {
    name: 'save colours',
    screen: '/customize',
    route: 'PATCH /api/theme',
    async prepare(page) {
      await tab(page, 'Colors');
      await expect(field(page, 'Link text')).toHaveValue('navy');
      await field(page, 'Link text').fill('teal');
      return button(page, 'Save Changes');
    },
    says: 'Colors saved',
    canUndo: true,
  },
  {
    name: 'switch a style',
    screen: '/customize',
    route: 'PATCH /api/theme',
    prepare: (page) => tab(page, 'Styles').then(() => page.getByRole('switch', { name: 'Show bio', checked: true })),
  },
  {
    name: "use the assistant's suggestion",
    screen: '/ai-assistant',
    route: 'PATCH /api/page',
    given: (creator) => creator.must('PATCH', '/api/assistant', { delayMs: 0 }),
    prepare: (page) =>
      button(page, 'Write a Bio')
        .first()
        .click()
        .then(() => button(page, 'Use This Bio').first()),
    says: 'Bio updated',
    canUndo: true,
  },
  {
    name: 'save the profile',
    screen: '/profile',
    route: 'PATCH /api/page',
    prepare: (page) =>
      field(page, 'Bio')
        .fill('On tour')
        .then(() => button(page, 'Save Changes')),
    says: 'Profile Updated',
  },
  {
    name: 'remove the picture',
    screen: '/profile',
    route: 'PUT /api/page/picture',
    given: async (creator) => creator.must('PUT', '/api/page/picture', { pictureId: await upload(creator) }),
    prepare: (page) => button(page, 'Remove'),
    says: 'Picture removed',
    canUndo: true,
  },
  {
    name: 'upload a picture',
    screen: '/profile',
    route: 'POST /api/pictures',
    prepare: async (page) =>
      page
        .locator('input[type=file]')
        .setInputFiles(await picture())
        .then(() => button(page, 'Save Picture')),
    says: 'Profile Updated',
  },
  {
    name: 'delete an upload',
    screen: '/profile',
    route: 'DELETE /api/pictures/{id}',
    async given(creator) {
      for (let n = 1; n <= 5; n++)
        await creator.must(
          'POST',
          '/api/pictures?use=background',
          await halves(20 * n, 20)
            .png()
            .toBuffer(),
        );
    },
    async prepare(page) {
      if ((await button(page, /(Show|Hide) Uploads/).getAttribute('aria-expanded')) === 'false')
        await button(page, 'Show Uploads').click();
      await button(page, 'Delete picture 1').click();
      return button(page.getByRole('dialog'), 'Delete');
    },
    count: async (creator) => 5 - (await creator.must('GET', '/api/pictures')).items.length,
    says: '1 picture deleted',
  },
  {
    name: 'restore a version',
    screen: '/history',
    route: 'POST /api/history/restore',
    prepare: (page) =>
      page
        .getByRole('button', { name: /Added “A”/ })
        .click()
        .then(() => button(page, 'Restore Version 2')),
    says: 'Version 2 restored',
    canUndo: true,
  },
  {
    name: 'make a key',
    screen: '/mcp-settings',
    route: 'POST /api/keys',
    async prepare(page) {
      await tab(page, 'Configuration');
      await field(page, 'Key name').fill('Laptop');
      return button(page, 'Create Key');
    },
    count: async (creator) => (await keysOf(creator)).length,
  },
  {
    name: 'revoke a key',
    screen: '/mcp-settings',
    route: 'DELETE /api/keys/{id}',
    async given(creator) {
      for (let n = 0; n < 6; n++) await creator.must('POST', '/api/keys', { name: `Key ${n}`, access: 'read' });
    },
    async prepare(page, creator) {
      await tab(page, 'Configuration');
      await button(page, `Revoke ${(await keysOf(creator))[0].name}`).click();
      return button(page.getByRole('tooltip').last(), 'Revoke');
    },
    count: async (creator) => 6 - (await keysOf(creator)).length,
    says: 'Key revoked',
  },
  {
    name: 'create a page',
    screen: '/help',
    route: 'POST /api/pages',
    // Each try ends on the new page.
    reset: (creator, page) => page.goto(`/p/${creator.user.pageId}/pages`),
    prepare: (page) =>
      inDialog('New Page', { 'Display Name': 'Side Project', Username: newAccount().username }, 'Create Page')(page),
    count: async (creator) => (await creator.must('GET', '/api/pages')).length,
    says: 'Page created',
  },
  {
    name: 'invite someone',
    screen: '/team',
    route: 'POST /api/page/invitations',
    prepare: (page) => button(page, 'Create Invitation Link'),
    count: async (creator) => (await creator.must('GET', '/api/page/invitations')).length,
    says: 'Invitation link ready',
  },
];
