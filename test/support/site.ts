import { logIn, publishedPage } from './client';
import { halves } from './pictures';
import { addTraffic, DESKTOP, trafficEvent } from './traffic';

/** A creator who has used every kind of change, and has pictures and visits. */
export async function richPage(server, fields = {}) {
  const page = await publishedPage(server, { timeZone: 'Asia/Kolkata', ...fields });
  const { owner, pageId, link } = page;
  const upload = async (query) =>
    (await owner.must('POST', `/api/pictures${query}`, await halves(60, 40).png().toBuffer())).id;
  await owner.must('PUT', '/api/page/picture', { pictureId: await upload('') });
  await owner.must('POST', '/api/keys', { name: 'Laptop', access: 'read' });
  await owner.must('PATCH', '/api/assistant', { delayMs: 0 });
  await owner.must('PUT', '/api/theme', { id: 'rose' });
  const backgroundImage = { pictureId: await upload('?use=background'), opacity: 20, blur: 2 };
  const theme = await owner.must('PATCH', '/api/theme', {
    customSettings: { backgroundType: 'image', backgroundImage },
  });
  await owner.must('PUT', '/api/theme', { id: 'neon' });
  await owner.must('POST', '/api/theme/restore', theme);

  for (const [route, list, body] of [
    ['/api/links', 'links', { title: 'Tournée 🎧', url: 'tour@example.com' }],
    ['/api/social-links', 'socialLinks', { platform: 'website', username: 'example.com' }],
  ] as const) {
    const [kept, gone] = [await owner.must('POST', route, body), await owner.must('POST', route, body)];
    await owner.must('PUT', `${route}/order`, { ids: (await owner.page())[list].map(({ id }) => id).reverse() });
    await owner.must('PATCH', `${route}/${gone.id}`, { isActive: false });
    for (const { id } of [gone, kept]) await owner.must('DELETE', `${route}/${id}`);
    await owner.must('POST', `${route}/${kept.id}/restore`);
  }
  await owner.must('POST', '/api/import?apply=true', Buffer.from('Video https://vimeo.com/1'));
  await owner.addLink({
    title: 'Soon',
    type: 'heading',
    url: undefined,
    scheduling: { end: '2025-01-01T10:00', timezone: 'Europe/Oslo' },
  });
  await owner.must('PATCH', `/api/links/${link.id}`, {
    display: 'featured',
    icon: '🖼️',
    isPinned: true,
    thumbnailId: await upload('?use=thumbnail'),
  });
  const { version } = await owner.page();
  await owner.must('DELETE', `/api/links/${link.id}`);
  await owner.must('POST', '/api/history/restore', { version });
  await owner.must('PATCH', '/api/page', {
    isPublished: false,
    bio: `Bio of ${owner.user.username}`,
    username: `${owner.user.username}_2`,
  });
  await owner.publish();

  await addTraffic(server, pageId, [
    trafficEvent('2025-03-01T18:29Z', { country: 'IN', referrerHost: 'l.instagram.com' }),
    trafficEvent('2025-03-01T18:31Z', { type: 'LinkClicked', linkId: link.id }),
    trafficEvent('2025-03-01T18:32Z', { type: 'PageLeft', visibleMs: 9000 }),
    trafficEvent('2025-03-02T09:00Z', {
      visitor: 'other',
      userAgent: DESKTOP,
      utm: { source: 'news', campaign: 'été' },
    }),
  ]);
  return { ...page, path: `${page.path}_2` };
}

export async function exportedEventsOf(owner) {
  const lines = (await owner.must('GET', '/api/events/export')).trimEnd().split('\n');
  return lines.map((line) => JSON.parse(line));
}

/** All that a creator has, as the API gives it after signing in, with the server's own address taken out. */
export async function everythingOf(server, email) {
  const owner = await logIn(server, email);
  const statistics = await owner.stats('?from=2025-03-01&to=2025-03-02');
  const page = await owner.page();
  const pictureIds = [page.pictureId, page.theme.customSettings.backgroundImage.pictureId];
  const everything = {
    user: owner.user,
    page,
    statistics,
    history: await owner.must('GET', '/api/history'),
    keys: await owner.must('GET', '/api/keys'),
    pictures: await Promise.all(
      pictureIds.map(async (id) => (await owner.get(`/pictures/${id}.webp`)).bytes.toString('base64')),
    ),
    events: await exportedEventsOf(owner),
  };
  return JSON.parse(JSON.stringify(everything).replaceAll(server.url, ''));
}

/** Every document in the database, as text. */
export const dump = (server) =>
  server.withDatabase(async (db) => {
    const collections = await db.listCollections().toArray();
    return JSON.stringify(await Promise.all(collections.map(({ name }) => db.collection(name).find().toArray())));
  });
