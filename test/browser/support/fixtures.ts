import { test as base, expect, type BrowserContextOptions, type Page } from '@playwright/test';
import { signUp, type Client } from '@test/support/client';
import { Server } from '@test/support/server';
import { seriousViolations } from './axe';

export { expect };

export const PHONE_SCREEN = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** How Chromium reports a request that a test makes fail on purpose. */
export const FAILED_REQUEST = /Failed to load resource|WebSocket connection to .* failed/;

interface Fixtures {
  /** Any other console error, on any page of the test, fails it. */
  expectedErrors: RegExp[];
  /** Whether a public page loads its live updates at once, as for a visitor who comes back to it. */
  visitorsStay: boolean;
  prepareContext: (context) => Promise<void>;
  /** Signed in, in the test's main browser. */
  creator: Client;
  /** Another person's browser. */
  newVisitor: (options?: BrowserContextOptions) => Promise<Page>;
}

const comeBackOnLoad = () =>
  addEventListener('load', () => document.body?.dataset.live && document.dispatchEvent(new Event('visibilitychange')));

export const test = base.extend<Fixtures, { server: Server }>({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern to find dependencies
    async ({}, use) => {
      const server = await Server.start({ OPERATOR_NAME: 'Example Org', OPERATOR_CONTACT: 'help@example.com' });
      await use(server);
      await server.stop();
      expect(server.logs.filter(({ level }) => level === 'error')).toEqual([]);
    },
    { scope: 'worker' },
  ],
  baseURL: ({ server }, use) => use(server.url),
  // eslint-disable-next-line no-empty-pattern -- as above
  expectedErrors: ({}, use) => use([]),
  visitorsStay: [true, { option: true }],
  prepareContext: [
    async ({ context, expectedErrors, permissions, visitorsStay }, use) => {
      // An earlier test may have had this context, and Playwright resets neither of these.
      await Promise.all([context.setOffline(false), context.clearPermissions()]);
      if (permissions) await context.grantPermissions(permissions);

      const errors = [];
      const prepare = async (watched) => {
        if (visitorsStay) await watched.addInitScript(comeBackOnLoad);
        watched.on(
          'console',
          (message) => message.type() === 'error' && errors.push(`${message.text()} ${message.location().url}`),
        );
        watched.on('weberror', (error) => errors.push(error.error().stack));
      };
      await prepare(context);
      await use(prepare);
      expect(errors.filter((error) => !expectedErrors.some((pattern) => pattern.test(error)))).toEqual([]);
    },
    { auto: true },
  ],
  creator: async ({ server, context }, use) => use(await signInNew(server, context)),
  newVisitor: async ({ browser, prepareContext }, use) => {
    const contexts = [];
    await use(async (options) => {
      contexts.push(await browser.newContext(options));
      await prepareContext(contexts.at(-1));
      return contexts.at(-1).newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

export const signInNew = async (server, context, fields = {}) => shareSession(await signUp(server, fields), context);

/** Signs a browser in as an API client is. */
export async function shareSession(creator, context) {
  const cookies = [...creator.cookies].flatMap(([name, value]) =>
    [name === 'linkfold_owner' ? '/' : '/api/auth'].map((path) => ({ name, value, path })),
  );
  await context.addCookies(cookies.map((cookie) => ({ ...cookie, domain: '127.0.0.1', httpOnly: true })));
  return creator;
}

export const button = (within, name) => within.getByRole('button', { name, exact: true });
export const link = (within, name) => within.getByRole('link', { name, exact: true });
export const field = (within, label) => within.getByLabel(label, { exact: true });
export const toast = (page) => page.getByRole('region', { name: /Notifications/ });
export const stat = (page, label) => page.getByRole('group', { name: label, exact: true }).locator('strong');
export const linkTitles = (page) => page.getByRole('region', { name: 'Your Links' }).getByRole('heading', { level: 3 });
export const preview = (page) => page.getByRole('region', { name: 'Live preview' }).locator('.lf');

/** One of the editor's views: Page, Links, Design or Share. */
export const view = (page, name) => link(page.getByRole('navigation', { name: 'Sections' }), name);

/** Opens a view of the editor from any other screen. */
export async function openEditor(page, name) {
  await link(page.getByRole('navigation', { name: 'Main' }), 'Builder').click();
  await view(page, name).click();
}

/** A part of the Security section, by the start of its name. */
export const openSecurity = (page, name) =>
  page
    .getByRole('region', { name: 'Security' })
    .getByRole('button', { name: new RegExp(`^${name}`), expanded: false })
    .click();

/** Opens the form for a new block, and gives its dialog. */
export async function pickKind(page, noun) {
  await button(page, 'Add a Release, Dates and More').click();
  await button(page.getByRole('dialog'), noun).click();
  return page.getByRole('dialog', { name: `Add ${noun}` });
}

/** Nothing serious for axe, and nothing wider than the screen. */
export async function expectUsable(page) {
  await page.evaluate(() => document.fonts.ready);
  expect.soft(await seriousViolations(page), page.url()).toEqual([]);
  expect
    .soft(await page.evaluate(() => document.documentElement.scrollWidth), page.url())
    .toBeLessThanOrEqual(page.viewportSize().width);
}
