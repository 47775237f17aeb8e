import { publishedPage, signUp } from '../support/client';
import { useSharedServer } from '../support/use-server';

const server = useSharedServer();

test('an empty page cannot be published, and the refused request changes nothing else', async () => {
  const owner = await signUp(server);
  expect(await owner.patch('/api/page', { isPublished: true, bio: 'Hello' })).toMatchObject({
    status: 409,
    body: { message: 'Add at least one link to publish your page' },
  });
  expect(await owner.page()).toMatchObject({ bio: '', isPublished: false, version: 1 });
});

test('unpublishing is always allowed', async () => {
  const { owner, link } = await publishedPage(server);
  await owner.must('DELETE', `/api/links/${link.id}`);
  expect((await owner.patch('/api/page', { isPublished: false })).body.isPublished).toBe(false);
});

test('saving one setting changes no other', async () => {
  const owner = await signUp(server);
  await owner.must('PUT', '/api/theme', { id: 'ocean' });
  await owner.must('PATCH', '/api/theme', { customSettings: { maxWidth: 700 } });
  const before = await owner.page();

  await owner.must('PATCH', '/api/page', { settings: { analyticsEnabled: false } });
  expect(await owner.page()).toEqual({
    ...before,
    version: before.version + 1,
    updatedAt: expect.any(String),
    settings: { ...before.settings, analyticsEnabled: false },
  });
});

test('a creator cannot give themselves the verified badge', async () => {
  const owner = await signUp(server);
  expect((await owner.patch('/api/page', { isVerified: true })).status).toBe(400);
  expect((await owner.patch('/api/page', { settings: { isVerified: true } })).status).toBe(400);
  expect((await owner.page()).isVerified).toBe(false);
});

test('a theme is applied, customised, replaced and restored', async () => {
  const owner = await signUp(server);
  await owner.must('PUT', '/api/theme', { id: 'neon' });
  await owner.must('PATCH', '/api/theme', { customSettings: { textColor: 'Teal', spacing: 'compact' } });
  const mine = await owner.must('PATCH', '/api/theme', { customSettings: { spacing: null } });
  expect(mine).toEqual({ id: 'neon', customSettings: { profileTextColor: 'teal' } });

  expect(await owner.must('PUT', '/api/theme', { id: 'classic' })).toEqual({ id: 'default', customSettings: {} });
  await owner.must('POST', '/api/theme/restore', mine);
  expect((await owner.page()).theme).toEqual(mine);
  expect((await owner.put('/api/theme', { id: 'plaid' })).body.message).toBe('Theme not found');
});
