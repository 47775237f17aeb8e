// The part of a fixture that format 3 added: an audience, sales, links that look after themselves, and an agency.
import { rmSync } from 'node:fs';
import { colleagueOf, FESTIVAL, settled, startPromotion, workspaceOf } from '../agency';
import { expectMailing, FROM_INSTAGRAM, importList, join, pathOf, startMailing } from '../audience';
import { PDF } from '../blocks';
import { Client, logIn } from '../client';
import { linkStackFolder, OLD_PASSWORD } from '../linkstack';
import { confirmedPage } from '../mail-site';
import { FETCHING, rssOf, startOtherSite } from '../other-site';
import { linkfold, Server } from '../server';
import { exportedEventsOf } from '../site';
import { startSmtp } from '../smtp';
import { startStripe, STRIPE_KEY } from '../stripe.cjs';
import { eventually } from '../wait';

const SELLER = { username: 'seller', email: 'seller@example.com' };
const MOVED = { littlelink_name: 'moved-in', email: 'moved@example.com' };

async function addAudience(smtp, page) {
  const { owner, visitor, pageId } = page;
  await owner.must('POST', '/api/blocks', { id: 'list', kind: 'signup', title: 'News', welcome: 'Hello' });
  await join({ smtp }, page, 'reader@example.com', FROM_INSTAGRAM);
  await importList(owner, 'email,status\nleft@example.com,unsubscribed');
  await expectMailing(owner, await startMailing(owner, { legalLine: '1 Home Road' }), { status: 'sent', sent: 1 });
  await owner.must('POST', '/api/mailings', { subject: 'Unsent', text: 'A *draft*', blockIds: [page.link.id] });
  await owner.must('POST', '/api/blocks', { id: 'ask', kind: 'form', title: 'Bookings' });
  await visitor.must('POST', '/api/messages', { pageId, blockId: 'ask', email: 'venue@example.com', text: 'In May?' });
}

async function addSale(stripe, { owner, visitor, pageId }) {
  const { id: fileId } = await owner.must('POST', '/api/files', PDF);
  const product = { id: 'book', kind: 'product', title: 'Songbook', price: 1250, currency: 'EUR', fileId };
  await owner.must('POST', '/api/blocks', product);
  await owner.must('PUT', '/api/payments/stripe', { key: STRIPE_KEY });
  await owner.must('PUT', '/api/payments/tips', { name: 'Mira', iban: 'DE89370400440532013000' });
  const { redirect } = await visitor.must('POST', '/api/checkout', { pageId, blockId: 'book', ...FROM_INSTAGRAM });
  await visitor.must('GET', pathOf(stripe.pay(stripe.sessionAt(redirect), 'buyer@example.com').form.success_url));
}

async function addLinks(paper, { owner, visitor, path, link }) {
  paper.paths.set('/rss', rssOf(['Flood', 'Election']));
  await owner.must('POST', '/api/blocks', { id: 'news', kind: 'feed', url: `${paper.url}/rss` });
  await owner.must('PATCH', `/api/links/${link.id}`, { url: `${paper.url}/gone` });
  await owner.must('POST', '/api/short-links', { slug: 'tour', url: `${paper.url}/tour` });
  await visitor.get(`${path}/tour`);
  await eventually(async () => expect((await owner.page()).blocks.at(-1).latest.items).toHaveLength(2));
}

async function addAgency(paper, { owner, pageId }) {
  const workspace = await workspaceOf(owner, [pageId]);
  await colleagueOf(owner, workspace, 'editor');
  await owner.must('PUT', `${workspace.path}/brand`, { backgroundColor: '#fafafa', buttonColor: '#123456' });
  const blocks = [{ ...FESTIVAL, url: `${paper.url}/festival` }];
  await settled(owner, (await startPromotion(owner, [pageId], { blocks })).id);
}

async function moveSomeoneIn(stores) {
  const folder = await linkStackFolder([MOVED]);
  expect(await linkfold(['import-linkstack', folder], stores)).toMatchObject({ code: 0 });
  rmSync(folder, { recursive: true });
}

export async function addShop(stores) {
  const [smtp, stripe, paper] = await Promise.all([startSmtp(), startStripe(), startOtherSite()]);
  const server = await Server.start({ ...stores, ...smtp.settings, ...FETCHING, STRIPE_API_URL: stripe.url });
  const page = await confirmedPage(server, smtp, SELLER);
  const { owner, visitor, pageId } = page;
  await addLinks(paper, page);
  await visitor.track(pageId, FROM_INSTAGRAM);
  await addAudience(smtp, page);
  await addSale(stripe, page);
  await addAgency(paper, page);
  await owner.must('POST', '/api/analytics/notes', { day: '2025-03-01', text: 'Radio interview' });
  await owner.must('PUT', '/api/analytics/alerts', { surge: false, silence: true });
  await owner.must('POST', '/api/link-checks');
  await eventually(async () =>
    expect((await owner.must('GET', '/api/link-checks')).filter(({ isDue }) => isDue)).toEqual([]),
  );
  await server.jobsDone();
  await Promise.all([server.stop(), smtp.close(), stripe.close(), paper.close()]);
  await moveSomeoneIn(stores);
}

export async function shopContentsOf(server) {
  const [owner, visitor] = [await logIn(server, SELLER.email), new Client(server)];
  const read = (path) => owner.must('GET', `/api/${path}`);
  const workspace = `workspaces/${(await read('workspaces'))[0].id}`;
  const contents = {};
  for (const path of [
    ...['page', 'history', 'subscribers?status=all', 'mailings', 'messages', 'orders', 'payments/stripe'],
    ...['short-links', 'link-checks', 'analytics/alerts', 'promotions', `${workspace}/members`, `${workspace}/brand`],
  ])
    contents[path] = await read(path);
  const { results } = await owner.stats('?range=all');
  return {
    ...contents,
    results,
    notes: (await owner.stats('?from=2025-03-01&to=2025-03-02')).notes,
    events: await exportedEventsOf(owner),
    keptOut: (await importList(owner, 'left@example.com', false)).body.left,
    boughtFile: (await visitor.get(`${pathOf(contents.orders.items[0].url)}/file`)).body,
    moved: (await logIn(server, MOVED.email, OLD_PASSWORD)).user.username,
    atFormerHandle: (await visitor.must('GET', `/@${MOVED.littlelink_name}`)).includes('https://blog.example'),
  };
}
