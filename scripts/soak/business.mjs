// Mailings, orders and promotions during the kills, on pages of their own, and what became of them.
import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { indexBy, tally, timing } from './audit.mjs';
import { joinList } from './work.mjs';

/** @typedef {import('./work.mjs').Page} Page */
/** @typedef {import('./receivers.mjs').Receivers} Receivers */
/** @typedef {Awaited<ReturnType<typeof newBusiness>>} Business */

const READERS = 10;
const PROMOTED_PAGES = 5;
/** A killed process keeps a job for 15 s. */
const PROMOTION_LATE_MS = 30_000;

/**
 * Gives a page readers and a product, and its owner more pages.
 * @param {Page} page
 * @param {Receivers} receivers
 */
export async function newBusiness(page, receivers) {
  const { owner } = page;
  while (page.signups.filter(({ isConfirmed }) => isConfirmed).length < READERS) await joinList(page, receivers);
  const product = { kind: 'product', title: 'Vinyl', price: 2500, currency: 'EUR', delivers: 'link' };
  await owner.must('POST', '/api/blocks', { id: 'vinyl', ...product, link: 'https://shop.example/download' });
  await owner.must('PUT', '/api/payments/stripe', { key: receivers.stripeKey });
  /** @type {string[]} */
  const pageIds = [];
  while (pageIds.length < PROMOTED_PAGES) {
    const names = { username: `artist${pageIds.length}`, displayName: 'Artist' };
    pageIds.push((await owner.must('POST', '/api/pages', names)).id);
  }
  /** @type {{ subjects: string[], buyers: string[], promotions: { name: string, tookMs: number }[] }} */
  const done = { subjects: [], buyers: [], promotions: [] };
  return { page, receivers, pageIds, ...done };
}

/** @param {Business} business */
export async function sendMailing({ page: { owner }, subjects }) {
  const subject = `News ${subjects.length}`;
  const { id } = await owner.must('POST', '/api/mailings', { subject, text: 'Out now' });
  await owner.must('POST', `/api/mailings/${id}/send`);
  subjects.push(subject);
}

/** @param {Business} business */
export async function buy({ page, receivers: { stripe }, buyers }) {
  const { redirect } = await page.visitor.must('POST', '/api/checkout', { pageId: page.id, blockId: 'vinyl' });
  const email = `buyer-${randomUUID()}@example.com`;
  const session = stripe.pay(stripe.sessionAt(redirect), email);
  // Stripe repeats a webhook until it is answered.
  const notify = () => stripe.notify(page.id, 'checkout.session.completed', session).catch(() => 503);
  while ((await notify()) >= 500) await setTimeout(500);
  buyers.push(email);
}

/** Puts a link on every page, and takes it off again. @param {Business} business */
export async function promote({ page: { owner }, pageIds, promotions }) {
  const name = `Festival ${promotions.length}`;
  const blocks = [{ kind: 'link', title: name, url: 'https://festival.example' }];
  const { id } = await owner.must('POST', '/api/promotions', { name, pageIds, blocks });
  /** @param {string} state */
  async function untilAllAre(state) {
    for (const end = Date.now() + 10 * PROMOTION_LATE_MS; Date.now() < end; await setTimeout(500)) {
      const [{ pages }] = await owner.must('GET', '/api/promotions');
      if (pages.every((/** @type {{ state: string }} */ each) => each.state === state)) return;
    }
    throw new Error(`${name} never became ${state}`);
  }
  const start = Date.now();
  await untilAllAre('showing');
  promotions.push({ name, tookMs: Date.now() - start });
  await owner.must('DELETE', `/api/promotions/${id}`);
  await untilAllAre('off');
  await owner.send('DELETE', `/api/promotions/${id}/record`);
}

/**
 * @param {Business} business
 * @param {{ read: (stream: string) => AsyncIterable<{ type: string, data: any }> }} log
 */
export async function auditBusiness({ page, receivers, pageIds, subjects, buyers, promotions }, log) {
  const readers = page.signups.filter(({ isConfirmed }) => isConfirmed).map(({ email }) => email);
  const lettersOf = indexBy(receivers.letters, ({ to, subject }) => (to.startsWith('buyer') ? to : to + subject));
  /** A mail that is sent again keeps its Message-ID. @param {string} key */
  const mailsOf = (key) => new Set(lettersOf(key).map(({ id }) => id)).size;

  const orders = String(await page.owner.must('GET', '/api/orders/export')).split('\n');
  const ordersOf = indexBy(orders, (line) => /\bpaid\b/i.test(line) && /buyer-\S+?\.com/.exec(line)?.[0]);
  const surplus = (await page.owner.must('GET', '/api/analytics?range=all')).results.sales - buyers.length;

  const changes = [];
  for (const pageId of pageIds) {
    const events = [];
    for await (const { type, data } of log.read(`page-${pageId}`)) if (type === 'PromotionChanged') events.push(data);
    const changesOf = indexBy(events, ({ name, promotion }) => `${name} ${promotion.blocks.length}`);
    changes.push(...promotions.flatMap(({ name }) => [1, 0].map((blocks) => changesOf(`${name} ${blocks}`).length)));
  }

  const rows = {
    "Mailings' mails": tally(subjects.flatMap((subject) => readers.map((to) => mailsOf(to + subject)))),
    'Paid orders': tally(buyers.map((email) => ordersOf(email).length)),
    "Buyers' mails": tally(buyers.map(mailsOf)),
    'Sales in the statistics': { total: buyers.length, lost: Math.max(-surplus, 0), doubled: Math.max(surplus, 0) },
    "Promotions' changes to pages": {
      ...tally(changes),
      ...timing(
        promotions.map(({ tookMs }) => tookMs),
        PROMOTION_LATE_MS,
      ),
    },
  };
  const keys = [...buyers, ...subjects.flatMap((subject) => readers.map((to) => to + subject))];
  return { rows, repeatedMails: keys.filter((key) => lettersOf(key).length > mailsOf(key)).length };
}
