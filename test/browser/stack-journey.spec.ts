import { journey, TITLE, USER_AGENT, VIEWPORT } from '../stack/journey.mjs';
import { IS_FULL } from '../support/full';
import { expect, test } from './support/fixtures';

test.use({ viewport: VIEWPORT, userAgent: USER_AGENT, reducedMotion: 'no-preference' });

test.skip(!IS_FULL, 'journey.spec.ts takes the same steps');

test(`the Cypress steps: ${TITLE}`, async ({ page, context }) => {
  // As Cypress finds them: by case-sensitive text, and the first even if it is hidden.
  const find = (selector, text) =>
    text ? page.locator(selector, { hasText: new RegExp(text) }).first() : page.locator(selector);
  const actions = {
    visit: (path) => page.goto(path),
    click: (selector, text) => find(selector, text).click(),
    type: (selector, text) => page.locator(selector).pressSequentially(text),
    see: (text) => expect(page.getByText(text).first()).toBeAttached(),
    expectText: (selector, pattern) => expect(page.locator(selector)).toHaveText(pattern),
    clearCookies: () => context.clearCookies(),
    async visitAndReport(path) {
      const [report] = await Promise.all([page.waitForResponse('**/api/track'), page.goto(path)]);
      expect(report.status()).toBe(204);
    },
  };
  for (const [action, ...args] of journey())
    await test.step(`${action} ${args.join(' ')}`, () => actions[action](...args));
});
