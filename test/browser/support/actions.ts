import { PDF } from '@test/support/blocks';
import { newAccount } from '@test/support/client';
import { halves } from '@test/support/pictures';
import { addSortableLinks } from '@test/support/sortable-page';
import { button, expect, field, pickKind } from './fixtures';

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
  /** The screen that it loads afterwards. */
  leadsTo?: string;
  canUndo?: boolean;
  /** Another spec that uses this control, and the control's name there. Without one, `npm test` tries it here. */
  alsoIn?: [spec: string, control: string];
}

const tab = (page, name) => page.getByRole('tab', { name, exact: true }).click();
const picture = async () => ({ name: 'sky.png', mimeType: 'image/png', buffer: await halves(60, 40).png().toBuffer() });
const setPage = (changes) => (creator) => creator.must('PATCH', '/api/page', changes);
const startDraft = (creator) => creator.must('POST', '/api/draft');
const keysOf = (creator) => creator.must('GET', '/api/keys');
const upload = async (creator) => (await creator.must('POST', '/api/pictures', (await picture()).buffer)).id;

const inDialog = (opener, values, submit) => async (page) => {
  await button(page, opener).click();
  const dialog = page.getByRole('dialog');
  for (const [label, value] of Object.entries(values)) await field(dialog, label).fill(value);
  return button(dialog, submit);
};

/** Each kind of control that changes something. A new one gets a row, which actions.spec.ts then tries. */
export const ACTIONS: Action[] = [
  {
    name: 'add a link',
    screen: '/links',
    route: 'POST /api/blocks',
    prepare: inDialog('Add Link', { URL: 'tour.example', Title: 'Tour' }, 'Add Link'),
    says: 'Link Added',
  },
  {
    name: 'paste a link',
    screen: '/links',
    route: 'POST /api/blocks',
    prepare: (page) =>
      field(page, 'Address to add')
        .fill('tour.example')
        .then(() => button(page, 'Add Link')),
    says: 'Link Added',
    canUndo: true,
  },
  {
    name: 'add a file',
    screen: '/links',
    route: 'POST /api/files',
    async prepare(page) {
      const dialog = await pickKind(page, 'File');
      await dialog
        .locator('input[type=file]')
        .setInputFiles({ name: 'Kit.pdf', mimeType: 'application/pdf', buffer: PDF });
      await expect(field(dialog, 'Title')).toHaveValue('Kit');
      return button(dialog, 'Add File');
    },
    says: 'File Added',
  },
  {
    name: 'edit a link',
    alsoIn: ['links', 'Save Changes'],
    screen: '/links',
    route: 'PATCH /api/blocks/{id}',
    prepare: inDialog('Edit A', { Title: 'Tour' }, 'Save Changes'),
    says: 'Link Updated',
  },
  {
    name: 'hide a link',
    alsoIn: ['journey', 'Show Secret show'],
    screen: '/links',
    route: 'PATCH /api/blocks/{id}',
    prepare: (page) => page.getByRole('switch', { name: 'Show A', checked: true }),
  },
  {
    name: 'delete a link',
    screen: '/links',
    route: 'DELETE /api/blocks/{id}',
    prepare: (page) => button(page, 'Delete A'),
    says: 'Link Deleted',
    canUndo: true,
  },
  {
    name: 'add a social link',
    alsoIn: ['links', 'Add Social Link'],
    screen: '/links',
    route: 'POST /api/social-links',
    prepare: inDialog('Add Social Link', { Username: 'mira' }, 'Add Social Link'),
    says: 'Social Link Added',
  },
  {
    name: 'hide a social link',
    alsoIn: ['links', 'Show Email'],
    screen: '/links',
    route: 'PATCH /api/social-links/{id}',
    prepare: (page) => page.getByRole('switch', { name: 'Show GitHub', checked: true }),
    says: 'GitHub link hidden',
  },
  {
    name: 'delete a social link',
    alsoIn: ['links', 'Delete Email'],
    screen: '/links',
    route: 'DELETE /api/social-links/{id}',
    prepare: (page) => button(page, 'Delete GitHub'),
    says: 'Social Link Deleted',
    canUndo: true,
  },
  {
    name: 'import',
    alsoIn: ['richer-pages', 'Add to My Page'],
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
    alsoIn: ['history', 'Apply This Order'],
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
    alsoIn: ['journey', 'Publish'],
    screen: '/links',
    route: 'PATCH /api/page',
    reset: setPage({ isPublished: false }),
    prepare: (page) => button(page, 'Publish'),
    says: 'Profile published!',
  },
  {
    name: 'choose a theme',
    alsoIn: ['customize', 'Cyberpunk'],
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
    alsoIn: ['customize', 'Forest'],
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
    alsoIn: ['customize', 'Save Changes'],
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
    alsoIn: ['customize', 'switch'],
    screen: '/customize',
    route: 'PATCH /api/theme',
    prepare: (page) => tab(page, 'Styles').then(() => page.getByRole('switch', { name: 'Show bio', checked: true })),
  },
  {
    name: "use the assistant's suggestion",
    alsoIn: ['assistant', 'Use This Bio'],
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
    alsoIn: ['accounts', 'Save Changes'],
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
    alsoIn: ['accounts', 'Remove'],
    screen: '/profile',
    route: 'PUT /api/page/picture',
    given: async (creator) => creator.must('PUT', '/api/page/picture', { pictureId: await upload(creator) }),
    prepare: (page) => button(page, 'Remove'),
    says: 'Picture removed',
    canUndo: true,
  },
  {
    name: 'upload a picture',
    alsoIn: ['accounts', 'Save Picture'],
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
    alsoIn: ['uploads', 'Delete'],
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
    alsoIn: ['history', 'Restore Version'],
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
    name: 'start a draft',
    alsoIn: ['drafts', 'Start a Draft'],
    screen: '/help',
    route: 'POST /api/draft',
    // Each try ends in the draft.
    async reset(creator, page) {
      await page.goto('about:blank');
      await creator.publish();
      await creator.must('DELETE', '/api/draft');
      await page.goto('/builder#publish');
    },
    prepare: (page) => button(page, 'Start a Draft'),
    leadsTo: '/draft/builder',
  },
  {
    name: 'schedule a draft',
    screen: '/builder#publish',
    route: 'POST /api/draft/publish',
    given: startDraft,
    reset: (creator) => creator.must('DELETE', '/api/draft/schedule'),
    async prepare(page) {
      await button(page, 'Publish Draft').click();
      await page.getByRole('switch', { name: 'At a set time' }).click();
      await field(page, 'Switch date').fill('2100-01-01');
      return button(page, 'Schedule');
    },
    says: 'Switch scheduled',
  },
  {
    name: 'call off a switch',
    screen: '/builder#publish',
    route: 'DELETE /api/draft/schedule',
    given: startDraft,
    reset: (creator) => creator.must('POST', '/api/draft/publish', { at: '2100-01-01' }),
    prepare: (page) => button(page, 'Call Off'),
    says: 'Switch called off',
  },
  {
    name: 'keep a published draft',
    screen: '/builder#publish',
    route: 'DELETE /api/draft/way-back',
    reset: (creator) =>
      startDraft(creator).then(() => creator.must('POST', '/api/draft/publish', { until: '2100-01-01' })),
    prepare: (page) => button(page, 'Keep This Version'),
    says: 'This version stays',
  },
  {
    name: 'discard a draft',
    screen: '/builder#publish',
    route: 'DELETE /api/draft',
    reset: startDraft,
    prepare: inDialog('Discard Draft', {}, 'Discard'),
    says: 'Draft discarded',
  },
  {
    name: 'delete a subscriber',
    screen: '/subscribers',
    route: 'DELETE /api/subscribers/{id}',
    async given(creator) {
      await creator.must('POST', '/api/blocks', { id: 'list', kind: 'signup', title: 'News' });
      const { id: pageId } = await creator.publish();
      for (let n = 0; n < 5; n++)
        await creator.must('POST', '/api/subscribe', { pageId, blockId: 'list', email: `fan${n}@example.com` });
    },
    prepare: async (page, creator) =>
      inDialog(`Delete ${(await creator.must('GET', '/api/subscribers')).items[0].email}`, {}, 'Delete')(page),
    count: async (creator) => 5 - (await creator.must('GET', '/api/subscribers')).total,
    says: 'Subscriber deleted',
  },
  {
    name: 'start a test',
    screen: '/analytics',
    route: 'POST /api/ab-tests',
    async reset(creator) {
      const { test } = await creator.page();
      if (test) await creator.must('POST', `/api/ab-tests/${test.id}/end`, { keep: 'a' });
    },
    prepare: (page) =>
      tab(page, 'A/B Tests').then(() => inDialog('Start a Test', { 'Title for B': 'Other' }, 'Start Test')(page)),
    says: 'Test started',
  },
  {
    name: 'end a test',
    screen: '/analytics',
    route: 'POST /api/ab-tests/{id}/end',
    async reset(creator) {
      await creator.must('POST', '/api/ab-tests', {
        blockId: (await creator.page()).links[0].id,
        aspect: 'position',
        b: 2,
      });
    },
    prepare: (page) => tab(page, 'A/B Tests').then(() => button(page, 'Keep A')),
    says: 'Test ended',
  },
  {
    name: 'make a key',
    alsoIn: ['assistant', 'Create Key'],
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
    alsoIn: ['assistant', 'Revoke'],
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
    alsoIn: ['many-pages', 'Create Page'],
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
