import { onDraft } from '../support/blocks';
import { Client, logIn, publishedPage, signUp } from '../support/client';
import { halves } from '../support/pictures';
import { useSharedServer } from '../support/use-server';

const server = useSharedServer();

async function upload(owner, width) {
  return (await owner.must('POST', '/api/pictures?use=thumbnail', await halves(width, 8).png().toBuffer())).id;
}

/** Who may keep the answer, or else its status. */
async function accessOf(client, id, root = '') {
  const answers = await Promise.all([id, `small/${id}`].map((name) => client.get(`${root}/pictures/${name}.webp`)));
  const [full, small] = answers.map(({ status, headers }) =>
    status === 200 ? headers.get('cache-control') : `${status}, ${headers.get('cache-control')}`,
  );
  expect(small).toBe(full);
  return full;
}

const [PUBLIC, PRIVATE, REFUSED] = ['public, max-age=300', 'private, max-age=300', '404, no-store'];

test('a picture is public only while visitors can see it, with a grace for open tabs', async () => {
  const [owner, visitor] = [await signUp(server), new Client(server)];
  const [avatar, other] = [await upload(owner, 10), await upload(owner, 12)];
  const link = await owner.addLink({ thumbnailId: other, isActive: false });
  await owner.addLink({ thumbnailId: other, scheduling: { start: '2999-01-01', timezone: 'UTC' } });
  await owner.addLink();
  await owner.must('PUT', '/api/page/picture', { pictureId: avatar });
  await owner.must('PATCH', '/api/page', { header: 'round', headerPictureId: other });
  const seenBy = async (client) => [await accessOf(client, avatar), await accessOf(client, other)];
  expect([await seenBy(visitor), await seenBy(owner)]).toEqual([
    [REFUSED, REFUSED],
    [PRIVATE, PRIVATE],
  ]);

  await owner.publish();
  expect([await seenBy(visitor), await seenBy(owner)]).toEqual([
    [PUBLIC, REFUSED],
    [PUBLIC, PRIVATE],
  ]);
  const askAgain = async (id) => (await visitor.get(`/pictures/${id}.webp`, { 'if-none-match': `"${id}"` })).status;
  expect([await askAgain(avatar), await askAgain(other)]).toEqual([304, 404]);

  await owner.must('PATCH', `/api/links/${link.id}`, { isActive: true });
  await owner.must('PUT', '/api/page/picture', { pictureId: null });
  expect(await seenBy(visitor)).toEqual([PRIVATE, PUBLIC]);
  await owner.must('PATCH', '/api/page', { isPublished: false });
  expect(await seenBy(visitor)).toEqual([REFUSED, REFUSED]);
});

test('a device that was signed out sees no private picture, by its cookie or its token', async () => {
  const owner = await signUp(server);
  const [id, { cookies, token }] = [await upload(owner, 10), await logIn(server, owner.user.email)];
  const devices = [{ cookies }, { token }].map((proof) => Object.assign(new Client(server), proof));
  const seen = () => Promise.all([owner, ...devices].map((client) => accessOf(client, id)));
  expect(await seen()).toEqual([PRIVATE, PRIVATE, PRIVATE]);
  await owner.must('POST', '/api/auth/logout-others');
  expect(await seen()).toEqual([PRIVATE, REFUSED, REFUSED]);
});

test("a draft's link opens only what the draft shows, and a test's second picture is public", async () => {
  const { owner, visitor, link } = await publishedPage(server);
  const [shown, spare] = [await upload(owner, 10), await upload(owner, 12)];
  await owner.must('POST', '/api/draft');
  await onDraft(owner).must('PUT', '/api/page/picture', { pictureId: shown });
  const preview = new URL((await owner.must('GET', '/api/draft')).previewUrl).pathname;
  expect([
    await accessOf(visitor, shown, preview),
    await accessOf(visitor, shown),
    await accessOf(visitor, spare, preview),
  ]).toEqual([PRIVATE, REFUSED, REFUSED]);

  await owner.must('DELETE', '/api/draft');
  await owner.must('POST', '/api/ab-tests', { blockId: link.id, aspect: 'picture', b: spare });
  expect(await accessOf(visitor, spare)).toBe(PUBLIC);
});
