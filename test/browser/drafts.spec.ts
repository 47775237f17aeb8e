import { button, expect, expectUsable, field, link, linkTitles, test, toast } from './support/fixtures';

test('a draft is prepared beside the live page, shared, and switches an open page at its time', async ({
  page,
  creator,
  newVisitor,
  expectedErrors,
}) => {
  expectedErrors.push(/404.*api\/(page|draft)$/);
  await creator.addLink({ title: 'Old single' });
  const { url } = await creator.publish();
  const [visitor, friend] = [await newVisitor(), await newVisitor()];
  await visitor.goto(url);

  await page.goto('/builder#publish');
  await button(page, 'Start a Draft').click();
  await expect(page.getByText('You are editing a draft.')).toBeVisible();
  await button(page, 'Old single').click();
  await page.keyboard.type('New album\n');
  await creator.must('PATCH', '/api/page', { bio: 'Typo fixed' });
  await link(page, 'Publish or Share').click();
  await expect(page.getByText('The live page has had 1 change')).toBeVisible();
  await expectUsable(page);
  await friend.goto(await field(page, 'Private preview link').inputValue());
  await expect(link(friend, 'New album')).toBeVisible();
  await expect(visitor.getByRole('main')).toContainText(/Typo fixed.*Old single/);

  // A screen that is no part of a draft leaves it.
  await link(page, 'Dashboard').click();
  await expect(page).toHaveURL('/dashboard');
  await link(page, 'Smart Links').click();
  await expect(page.getByText('Your draft replaces changes made here')).toBeVisible();
  await link(page, 'Edit the Draft').click();
  await expect(linkTitles(page)).toHaveText(['New album']);

  await creator.must('POST', '/api/draft/publish', { at: new Date(Date.now() + 1000).toISOString() });
  await expect(link(visitor, 'New album')).toBeVisible();
  await expect(toast(page)).toContainText('You are back on your live page');

  await link(page, 'History').click();
  await button(page, /draft.*New album/i).click();
  await button(page, 'Restore as Draft').click();
  await link(page, 'Publish or Share').click();
  await button(page, 'Publish Draft').click();
  await button(page, 'Publish Now').click();
  await expect(toast(page)).toContainText('Draft published');
  await expect(page).toHaveURL('/builder');
});
