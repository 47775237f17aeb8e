import { randomUUID } from 'node:crypto';
import { LIMITS } from '@domain/limits';
import { addEveryKind, PDF } from '../support/blocks';
import { newAccount, publishedPage, signUp } from '../support/client';
import { halves } from '../support/pictures';
import { on } from '../support/team';
import { useSharedServer } from '../support/use-server';

const server = useSharedServer();

async function pageOfEveryKind(layout = undefined) {
  const page = await publishedPage(server);
  return { ...page, blocks: await addEveryKind(page.owner, layout) };
}

describe('a page with every kind', () => {
  let owner, visitor, path, pageId, html;
  beforeAll(async () => {
    ({ owner, visitor, path, pageId } = await pageOfEveryKind());
    html = (await visitor.get(path)).body;
  });

  test('keeps `links` as it was released, and its text as text', async () => {
    const { links, blocks } = await owner.page();
    expect(links.map(({ title, type }) => [title, type])).toEqual([
      ['Prints', 'website'],
      ['New music', 'heading'],
      ['Vinyl', 'website'],
      ['First EP', 'website'],
    ]);
    expect(blocks).toHaveLength(18);
    expect(html).toContain('<strong>Slow synths</strong>');
    expect(html).toContain('&lt;b&gt;Raw&lt;/b&gt;');
    expect(html).not.toContain('tickets.example/bern');
    expect((await owner.delete('/api/links/tour')).body.code).toBe('link_not_found');
  });

  test('counts everything that can be opened, by its own name', async () => {
    const ids = [...new Set([...html.matchAll(/data-link="([^"]+)"/g)].map(([, id]) => id))];
    for (const linkId of ids) expect((await visitor.track(pageId, { type: 'click', linkId })).status).toBe(204);
    expect((await visitor.track(pageId, { type: 'click', linkId: 'single:napster' })).status).toBe(400);

    const { topLinks } = await owner.stats();
    expect(topLinks.map(({ title }) => title)).toEqual(
      expect.arrayContaining([
        'Night Drive · Tidal',
        'Oslo, 2100-03-05',
        'Oslo, 2100-03-05 · Calendar',
        'Legal notice',
      ]),
    );
    expect(await owner.must('GET', '/api/page/clicks')).toHaveLength(ids.length);
    expect(Object.fromEntries((await owner.page()).blocks.slice(1).map(({ id, clicks }) => [id, clicks]))).toEqual({
      top: 0,
      ask: 1,
      blog: 1,
      // Not shown, as the page takes no money.
      book: 0,
      jar: 0,
      single: 6,
      tour: 3,
      shop: 1,
      vinyl: 1,
      more: 1,
      first: 1,
      about: 1,
      poster: 1,
      list: 1,
      card: 1,
      kit: 1,
      foot: 2,
    });
    expect((await owner.stats('?linkId=single:tidal')).totalClicks).toBe(1);
  });

  test('gives a vCard', async () => {
    const { body, headers } = await visitor.get(`${path}/contacts/card.vcf`);
    expect(headers.get('content-type')).toBe('text/vcard; charset=utf-8');
    expect(body.split('\r\n')).toEqual([
      'BEGIN:VCARD',
      'VERSION:3.0',
      'N:Ray\\; Jr.;Zoë;;;',
      'FN:Zoë Ray; Jr.',
      'EMAIL;TYPE=INTERNET:zoe@example.com',
      'ORG:Night\\, Drive',
      'TEL;TYPE=CELL:+47 22 55 01 00',
      'ADR;TYPE=WORK:;;;Oslo;;;',
      'END:VCARD',
      '',
    ]);
  });

  test('gives a date for a calendar, at the time of its place or for the whole day', async () => {
    const linesOf = async (id) => (await visitor.get(`${path}/dates/tour/${id}.ics`)).body.split('\r\n');
    expect(await linesOf('oslo')).toEqual(
      expect.arrayContaining([
        'DTSTART:21000305T200000',
        'SUMMARY:Mira Sample · Oslo',
        'LOCATION:Blå\\; hall 2\\, Oslo',
        'URL:https://tickets.example/oslo',
      ]),
    );
    expect(await linesOf('bern')).toEqual(expect.arrayContaining(['DTSTART;VALUE=DATE:21000307', 'DURATION:P1D']));
  });

  test('gives its PDF for the browser to show, and only through its block', async () => {
    const { bytes, headers } = await visitor.get(`${path}/files/kit.pdf`);
    expect(bytes).toEqual(PDF);
    expect(headers.get('content-disposition')).toMatch(
      /^inline;.*filename\*=UTF-8''Press%20kit%20%E2%80%9C2100%E2%80%9D\.pdf$/,
    );
    const { fileId } = (await owner.page()).blocks.find(({ id }) => id === 'kit');
    expect((await visitor.get(`/pictures/${fileId}.webp`)).status).toBe(404);
    expect((await owner.put('/api/page/picture', { pictureId: fileId })).body.code).toBe('picture_not_found');
    expect((await owner.delete(`/api/pictures/${fileId}`)).status).toBe(409);
  });

  test("shows a card and a date in an app's browser, which cannot save them, with a way out", async () => {
    const instagram =
      'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148 Instagram 339.0.3.12.91';
    const tikTok =
      'Mozilla/5.0 (Linux; Android 14; Pixel 8; wv) AppleWebKit/537.36 Version/4.0 Chrome/126.0.0.0 Mobile Safari/537.36 musical_ly_2023505030';
    const get = (part, userAgent) => visitor.get(`${path}/${part}`, { 'user-agent': userAgent });
    const fileAt = (part) => `${server.url}${path}/${part}?download`;

    const card = await get('contacts/card.vcf', instagram);
    expect(card.body).toContain('href="tel:+4722550100"');
    expect(card.body).toContain(
      `href="instagram://extbrowser/?url=${encodeURIComponent(fileAt('contacts/card.vcf'))}"`,
    );
    expect((await get('contacts/card.vcf?download', instagram)).body).toMatch(/^BEGIN:VCARD/);

    const date = await get('dates/tour/oslo.ics', tikTok);
    expect(date.body).toMatch(/5 March 2100 at 20:00.*Blå; hall 2, Oslo/);
    expect(date.body).toContain(
      `href="${fileAt('dates/tour/oslo.ics').replace('http', 'intent')}#Intent;scheme=http;end"`,
    );

    const pdf = await get('files/kit.pdf', instagram);
    expect([pdf.bytes, pdf.headers.get('vary')]).toEqual([PDF, 'user-agent']);
    expect((await get('files/kit.pdf', tikTok)).body).toContain('Open in browser');
  });

  test('can be copied, with a PDF of its own', async () => {
    const { username } = newAccount();
    const { id } = await owner.must('POST', '/api/pages', { username, displayName: 'Copy', copyFrom: pageId });
    await on(owner, id).publish();
    expect((await visitor.get(`/u/${username}/files/kit.pdf`)).bytes).toEqual(PDF);
  });

  test('leads nowhere from a hidden block, or once it is unpublished', async () => {
    const parts = { kit: 'files/kit.pdf', card: 'contacts/card.vcf', tour: 'dates/tour/oslo.ics', foot: 'legal' };
    for (const [id, part] of Object.entries(parts)) {
      expect((await visitor.get(`${path}/${part}`)).status).toBe(200);
      await owner.must('PATCH', `/api/blocks/${id}`, { isActive: false });
      expect(await visitor.get(`${path}/${part}`)).toMatchObject({
        status: 404,
        body: expect.stringContaining('no longer here'),
      });
    }
    await owner.must('PATCH', '/api/page', { isPublished: false });
    expect((await visitor.get(`${path}/privacy`)).status).toBe(404);
  });
});

test('every page leads to a statement of what is counted, which follows its settings and language', async () => {
  const { owner, visitor, path } = await publishedPage(server);
  const statement = async () => (await visitor.get(`${path}/privacy`)).body;
  expect((await visitor.get(path)).body).toContain(`href="${path}/privacy"`);
  expect(await statement()).toContain('counts views and clicks');
  expect(await statement()).not.toContain('If you sign up');
  await owner.must('POST', '/api/blocks', { kind: 'signup', title: 'News' });
  await owner.must('PATCH', '/api/page', { settings: { analyticsEnabled: false } });
  expect(await statement()).toMatch(/does not count.*If you sign up/);

  await owner.must('POST', '/api/blocks', { kind: 'footer', privacyUrl: 'https://own.example/privacy' });
  await owner.must('PATCH', '/api/page', { language: 'DE' });
  expect((await visitor.get(path)).body).toMatch(
    new RegExp(`<html lang="de".*own.example/privacy.*href="${path}/privacy"[^>]*>Was gezählt wird`, 's'),
  );
  await owner.must('PATCH', '/api/page', { language: 'ar' });
  expect(await statement()).toContain('<html lang="ar" dir="rtl"');
});

test('a file must be a PDF, within its limit, and takes up the room for uploads', async () => {
  const owner = await signUp(server);
  const refusalOf = async (file) => (await owner.post('/api/files', file)).body.message;
  expect(await refusalOf(await halves(20, 20).png().toBuffer())).toMatch(/^That is a \.png file, not a PDF/);
  expect(await refusalOf(Buffer.from('<html><script>'))).toMatch(/not a PDF/);
  expect(await refusalOf(Buffer.alloc(0))).toBe('That file is empty');
  const sized = (megabytes, fill) => Buffer.concat([PDF, Buffer.alloc(megabytes * 1024 * 1024 - PDF.length, fill)]);
  expect(await refusalOf(sized(26, 0))).toBe('That is too large: the limit is 25 MB');

  const { id } = await owner.must('POST', '/api/files', PDF);
  expect((await owner.must('GET', '/api/pictures')).items).toMatchObject([{ id, type: 'file', bytes: PDF.length }]);
  await server.withDatabase((db) =>
    db
      .collection('pictures.files')
      .updateOne({ 'metadata.pageId': owner.user.pageId }, { $set: { length: LIMITS.pictureQuotaBytes } }),
  );
  expect(await refusalOf(sized(1, 1))).toMatch(/limit of 100 MB/);
});

test('links move in and out of a group in one change, and the released order route leaves other blocks in place', async () => {
  const owner = await signUp(server);
  for (const block of [{ id: 'a' }, { id: 'G', kind: 'group', url: undefined }, { id: 'b', groupId: 'G' }])
    await owner.must('POST', '/api/blocks', { kind: 'link', title: block.id, url: 'a.example', ...block });
  const layout = async () => (await owner.page()).blocks.map(({ id, groupId }) => id + (groupId ?? '')).join();
  const key = randomUUID();
  await owner.request(
    'PUT',
    '/api/blocks/order',
    { ids: ['G', 'a', 'b'], groupIds: { a: 'G', b: null } },
    { 'idempotency-key': key },
  );
  expect(await layout()).toBe('G,aG,b');
  await owner.must('POST', '/api/history/undo', { key });
  expect(await layout()).toBe('a,G,bG');
  await owner.must('PUT', '/api/links/order', { ids: ['b', 'a'] });
  expect(await layout()).toBe('bG,G,a');
});

test.each([
  [[], 400, /must be a JSON object/],
  [{ text: 'Hi' }, 400, /^kind must be/],
  [{ kind: 'text', id: { $gt: '' }, text: 'Hi' }, 400, /^id must be/],
  [{ kind: 'file', title: 'Kit', fileId: 'f'.repeat(24) }, 404, /file is not among your uploads/],
  [{ kind: 'footer', legalText: 'x'.repeat(800_000) }, 413, /768 KB/],
])('a bad block is refused, with its cause: case %#', async (body, status, message) => {
  expect(await (await signUp(server)).post('/api/blocks', body)).toMatchObject({
    status,
    body: { message: expect.stringMatching(message) },
  });
});
