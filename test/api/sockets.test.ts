import { publishedPage, signUp } from '../support/client';
import { Server } from '../support/server';
import { listen } from '../support/socket';
import { useSharedServer } from '../support/use-server';
import { eventually, times } from '../support/wait';

const server = useSharedServer();
const open = [];
const connect = async (auth) => {
  const listener = await listen(server, auth);
  open.push(listener.socket);
  return listener;
};
afterEach(() => open.splice(0).forEach((socket) => socket.close()));

test('an owner hears of edits and traffic, and can read them by then', async () => {
  const { owner, visitor, pageId } = await publishedPage(server);
  const { socket, messages } = await connect({ token: owner.token });
  const statsWhenTold = new Promise((resolve) =>
    socket.once('traffic:changed', () => resolve(owner.must('GET', '/api/analytics'))),
  );

  await owner.addLink();
  await visitor.track(pageId);
  expect(await statsWhenTold).toMatchObject({ totalViews: 1 });
  expect(messages).toContainEqual(['page:changed', { pageId }]);
});

test('a visitor hears only that the published page changed', async () => {
  const { owner, visitor, pageId, link } = await publishedPage(server);
  const asOwner = await connect({ token: owner.token });
  const { socket, messages } = await connect({ pageId, room: `owner:${pageId}` });
  socket.emit('join', `owner:${pageId}`);

  const hidden = await owner.addLink({ title: 'Secret', isActive: false });
  await owner.must('PATCH', `/api/links/${hidden.id}`, { title: 'Still secret' });
  await visitor.track(pageId, { type: 'click', linkId: link.id });
  await eventually(() => expect(asOwner.messages).toContainEqual(['traffic:changed', { pageId }]));
  await owner.must('PATCH', '/api/page', { isPublished: false });
  await owner.addLink({ title: 'Added to the draft' });
  await owner.publish();

  await eventually(() =>
    expect(asOwner.messages.filter(([name]) => name === 'page:changed').length).toBeGreaterThanOrEqual(5),
  );
  await eventually(() => expect(messages.length).toBeGreaterThanOrEqual(2));
  expect(messages).toEqual([
    ['page:changed', { pageId }],
    ['page:changed', { pageId }],
  ]);
});

test("a creator hears nothing of another's page, even by naming it", async () => {
  const { owner, visitor, pageId } = await publishedPage(server);
  const stranger = await signUp(server);
  const { messages } = await connect({ token: stranger.token, pageId });

  await owner.addLink();
  await visitor.track(pageId);
  await server.caughtUp();
  await stranger.addLink();
  await eventually(() => expect(messages).not.toEqual([]));
  expect(JSON.stringify(messages)).not.toContain(pageId);
});

test('a visitor with an old version is told at once', async () => {
  const { pageId } = await publishedPage(server);
  const { messages } = await connect({ pageId, version: 1 });
  await eventually(() => expect(messages).toContainEqual(['page:changed', { pageId }]));
});

test('drafts, bad tokens and odd handshakes are refused', async () => {
  const { user } = await signUp(server);
  await expect(connect({ pageId: user.pageId })).rejects.toThrow('page_not_found');
  await expect(connect({ pageId: { $ne: null } })).rejects.toThrow('page_not_found');
  await expect(connect({})).rejects.toThrow('page_not_found');
  await expect(connect({ token: 'made.up.token' })).rejects.toThrow('unauthenticated');
});

test('signing out closes the socket, and its token opens no other', async () => {
  const owner = await signUp(server);
  const { socket } = await connect({ token: owner.token });
  await owner.must('POST', '/api/auth/logout');
  await eventually(() => expect(socket.connected).toBe(false));
  await expect(connect({ token: owner.token })).rejects.toThrow('unauthenticated');
});

test('past the cap, visitors go without a socket until one closes, and owners do not', async () => {
  const capped = await Server.start({ ...server.stores, MAX_VISITOR_SOCKETS: 2 });
  const { owner, pageId } = await publishedPage(capped);
  const attempts = await Promise.allSettled(times(5, () => listen(capped, { pageId })));
  const open = attempts.flatMap((attempt) => (attempt.status === 'fulfilled' ? [attempt.value] : []));
  try {
    expect(attempts.flatMap((attempt) => (attempt.status === 'rejected' ? [attempt.reason.message] : []))).toEqual(
      times(3, () => 'live_full'),
    );
    open.push(await listen(capped, { token: owner.token }));
    open[0].socket.close();
    open.push(await eventually(() => listen(capped, { pageId })));
  } finally {
    for (const { socket } of open) socket.close();
    await capped.stop();
  }
});
