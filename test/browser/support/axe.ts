import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import type Axe from 'axe-core';

declare const axe: typeof Axe;

const SOURCE = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');

/** Axe is loaded once into each document, as that takes longer than most checks. */
async function violationsIn(page: Page, { isStrict }) {
  for (const frame of page.frames()) {
    if (await frame.evaluate(() => !('axe' in window))) await frame.evaluate(`${SOURCE};undefined`);
  }
  return page.evaluate(async (isAll) => {
    // `region` is slow, and never more than moderate.
    const { violations } = await axe.run({ resultTypes: ['violations'], rules: { region: { enabled: isAll } } });
    return violations
      .filter(({ impact }) => isAll || impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
  }, isStrict);
}

export const seriousViolations = (page: Page) => violationsIn(page, { isStrict: false });
export const allViolations = (page: Page) => violationsIn(page, { isStrict: true });
