import { onDraft } from '../support/blocks';
import {
  button,
  expect,
  expectUsable,
  field,
  link,
  linkTitles,
  openEditor,
  view,
  test,
  toast,
} from './support/fixtures';

test('a draft is prepared beside the live page, shared, and switches an open page at its time', async ({
  page,
  creator,
  newVisitor,
  expectedErrors,
}) => {
  expectedErrors.push(/404.*api\/(page|draft|blocks\/.*)$/);
  const single = await creator.addLink({ title: 'Old single' });
  const dates = [1, 2].map((day) => ({ id: `d${day}`, day: `2100-01-0${day}`, place: `Town ${day}` }));
  await creator.must('POST', '/api/blocks', { id: 'tour', kind: 'dates', title: 'Tour', dates });
  const { url } = await creator.publish();
  const [visitor, friend] = [await newVisitor(), await newVisitor()];
  await visitor.goto(url);

  await page.goto('/builder#publish');
  await button(page, 'Start a Draft').click();
  await expect(page.getByText('You are editing a draft.')).toBeVisible();
  await view(page, 'Links').click();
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
  await openEditor(page, 'Links');
  await expect(page.getByText('Changes here stay when you publish your draft')).toBeVisible();
  await link(page, 'Edit the Draft').click();
  await expect(linkTitles(page)).toHaveText(['New album', 'Tour']);

  // A form stays open while someone else edits its block, and then while the draft goes live.
  await button(page, 'Edit Tour').click();
  await field(page.getByRole('group', { name: 'Date 1' }), 'Venue').fill('Lido');
  await onDraft(creator).must('PATCH', '/api/blocks/tour', {
    dates: dates.map((date) => ({ ...date, venue: 'SO36' })),
  });
  await expect(page.getByRole('group', { name: 'Conflict in Dates' })).toContainText(/venue of “Town 1.*SO36.*Lido/);
  await button(page, 'Keep Mine').click();
  await creator.must('POST', '/api/draft/publish', { at: new Date(Date.now() + 500).toISOString() });
  await expect(link(visitor, 'New album')).toBeVisible();
  await expect(toast(page)).toContainText('What you save now changes your live page');
  await button(page, 'Save Changes').click();
  await expect(visitor.getByRole('main')).toContainText(/Typo fixed.*Lido.*SO36/);
  await expect(toast(page)).toContainText('what you saved since is live too');

  await creator.must('PATCH', `/api/links/${single.id}`, { title: 'Album, out now' });
  await link(page, 'History').click();
  await button(page, /draft.*New album/i).click();
  await button(page, 'Restore as Draft').click();
  await link(page, 'Publish or Share').click();
  await creator.must('PATCH', `/api/links/${single.id}`, { title: 'Album, on vinyl' });
  await button(page, 'Publish Draft').click();
  await page.getByRole('radio', { name: 'On the live page Album, on vinyl' }).check();
  await expectUsable(page);
  await button(page, 'Publish Now').click();
  await expect(toast(page)).toContainText('Draft published');
  await expect(page).toHaveURL('/builder');
  expect((await creator.page()).blocks).toMatchObject([
    { title: 'Album, on vinyl' },
    { dates: [{ venue: 'Lido' }, {}] },
  ]);
});
