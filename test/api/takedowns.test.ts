import { Client, PASSWORD, publishedPage, signUp } from '../support/client';
import { halves } from '../support/pictures';
import { Server } from '../support/server';
import { listen } from '../support/socket';
import { useServer } from '../support/use-server';
import { eventually, times } from '../support/wait';

const server = useServer();
let second;
beforeAll(async () => void (second = await Server.start(server.stores)));
afterAll(() => second.stop());

async function pageWithPicture() {
  const page = await publishedPage(server);
  const { id } = await page.owner.must('POST', '/api/pictures', await halves(60, 40).png().toBuffer());
  await page.owner.must('PUT', '/api/page/picture', { pictureId: id });
  const picture = `/pictures/${id}.webp`;
  const paths = [page.path, `/live/${page.pageId}`, picture, `/pictures/small/${id}.webp`];
  const statuses = async () => {
    const answers = [second, server].flatMap((process) => paths.map((path) => new Client(process).get(path)));
    return [...new Set((await Promise.all(answers)).map(({ status }) => status))];
  };
  expect(await statuses()).toEqual([200]);
  return { ...page, picture, statuses };
}

const changeCheckpoint = (update) =>
  server.withDatabase((db) => db.collection('read.checkpoints').updateOne({ _id: 'pages' }, update));
const stall = () =>
  changeCheckpoint({
    $set: { holder: { id: 'stalled', host: 'elsewhere', pid: 1 }, renewedAt: new Date('2999-01-01') },
  });

test('an unpublished page is gone from every process at once, and its pictures show only to its owner', async () => {
  const { owner, picture, statuses } = await pageWithPicture();
  for (let round = 0; round < 5; round++) {
    await owner.publish();
    await eventually(async () => expect(await statuses()).toEqual([200]));
    await owner.must('PATCH', '/api/page', { isPublished: false });
    expect(await statuses()).toEqual([404]);
  }
  const { key } = await owner.must('POST', '/api/keys', { name: 'Script', access: 'read' });
  for (const credentials of [{ cookies: owner.cookies }, { token: owner.token }, { token: key }]) {
    const { status, headers } = await Object.assign(new Client(server), credentials).get(picture);
    expect([status, headers.get('cache-control')]).toEqual([200, expect.stringMatching(/^private/)]);
  }
  expect((await (await signUp(server)).get(picture)).status).toBe(404);
});

describe.each([
  ['stalled', stall],
  ['yet to build anything', () => stall().then(() => changeCheckpoint({ $unset: { generation: true } }))],
])('while the projector is %s', (_, holdUp) => {
  let unpublished, blocked, deleted;
  beforeAll(async () => {
    [unpublished, blocked, deleted] = await Promise.all(times(3, pageWithPicture));
    await holdUp();
  });
  afterAll(() => changeCheckpoint({ $unset: { holder: true } }));

  test('an edit reads back, and unpublishing holds', async () => {
    const { owner, pageId, path, statuses } = unpublished;
    const { socket, messages } = await listen(second, { pageId });
    await owner.must('PATCH', '/api/page', { bio: 'Fresh news', username: `${owner.user.username}_2` });
    const elsewhere = Object.assign(new Client(second), { token: owner.token });
    expect((await elsewhere.page()).bio).toBe('Fresh news');
    expect((await elsewhere.get('/api/history?limit=2')).body.changes).toMatchObject([
      { version: 5, summary: expect.stringContaining('Fresh news') },
      { version: 4, summary: 'Changed the profile picture' },
    ]);
    expect((await new Client(second).get(`${path}_2`)).body).toContain('Fresh news');
    await eventually(() => expect(messages).toEqual([['page:changed', { pageId }]]));
    socket.close();

    await owner.must('PATCH', '/api/page', { isPublished: false });
    expect(await statuses()).toEqual([404]);
  });

  test('deleting the account holds', async () => {
    await deleted.owner.must('DELETE', '/api/account', { password: PASSWORD });
    expect(await deleted.statuses()).toEqual([404]);
  });

  test('a block holds, for the owner too', async () => {
    const { owner, picture, statuses, visitor, pageId } = blocked;
    expect(await server.run('user', 'block', owner.user.email)).toMatchObject({ code: 0 });
    expect(await statuses()).toEqual([404]);
    expect([(await owner.get(picture)).status, (await visitor.track(pageId, { pageVersion: 3 })).status]).toEqual([
      404, 404,
    ]);
  });
});
