import { addSortableLinks } from '../support/sortable-page';
import { button, expect, expectUsable, link, linkTitles, test, toast } from './support/fixtures';

test('a past version is previewed, restored and undone', async ({ page, creator }) => {
  const { id } = await creator.addLink({ title: 'Tour' });
  await creator.must('DELETE', `/api/links/${id}`);
  await page.goto('/analytics');
  await page.getByText('Show your edits in this period').click();
  await expect(page.getByText('Deleted “Tour”; Added “Tour”')).toBeVisible();
  await expect(page.getByRole('img', { name: /over time/ })).toContainText('Your edits');

  await link(page, 'History').click();
  await page.getByRole('button', { name: /Added “Tour”.*App/ }).click();
  await expect(page.getByRole('region', { name: 'Version 2' })).toContainText('Tour');
  await expectUsable(page);
  await button(page, 'Restore Version 2').click();
  await expect(page.getByRole('button', { name: /Restored version 2/ })).toBeVisible();
  await button(toast(page), 'Undo').click();
  await expect(toast(page)).toContainText('Change undone');
  expect(await creator.page()).toMatchObject({ version: 5, links: [] });
});

test('auto-sort shows its order and why, respects a pin, and can be undone', async ({ page, creator }) => {
  await addSortableLinks(creator);
  await page.goto('/links');
  await page.getByText('Propose', { exact: true }).click();
  const proposal = page.getByRole('list', { name: 'Proposed order' });
  await expect(proposal.getByRole('listitem').first()).toContainText('C Up from 360 clicks in 300 views');
  await button(page, 'Pin A').click();
  await expect(proposal.locator('strong')).toHaveText(['A', 'C', 'B']);
  await button(page, 'Apply This Order').click();
  await expect(linkTitles(page)).toHaveText(['A', 'C', 'B']);
  await button(toast(page), 'Undo').click();
  await expect(linkTitles(page)).toHaveText(['A', 'B', 'C']);
});
