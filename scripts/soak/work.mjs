// What creators and visitors do during the kills. Each step notes what it was told had happened.
import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';

/** @typedef {import('./client.mjs').Client} Client */
/** @typedef {import('./receivers.mjs').Receivers} Receivers */
/** @typedef {Awaited<ReturnType<typeof newPage>>} Page */

const MAIL_WITHIN_MS = 5000;

/**
 * A published page with a link, a sign-up form and a webhook.
 * @param {string} username
 * @param {Client} owner
 * @param {Client} visitor
 * @param {Receivers} receivers
 */
export async function newPage(username, owner, visitor, { mails, webhookUrl }) {
  const account = { email: `${username}@example.com`, password: 'soak it through' };
  await visitor.must('POST', '/api/auth/register', { ...account, username, displayName: username });
  while (!mails.has(account.email)) await setTimeout(50);
  const token = new URLSearchParams(mails.get(account.email)?.[0]?.split('#')[1]).get('token');
  await visitor.must('POST', '/api/auth/confirm', { token, password: account.password });
  await owner.signIn(account);
  await owner.must('POST', '/api/links', { id: 'shop', title: 'Shop', url: 'https://shop.example' });
  await owner.must('POST', '/api/blocks', { id: 'list', kind: 'signup', title: 'News' });
  const { id, version } = await owner.must('PATCH', '/api/page', { isPublished: true });
  await owner.must('POST', '/api/webhooks', { url: webhookUrl, events: ['page.changed', 'subscriber.added'] });
  return {
    id: String(id),
    username,
    owner,
    visitor,
    hookedAtVersion: Number(version),
    /** @type {{ bio: string, lateMs: number }[]} */
    edits: [],
    /** @type {{ at: string, lateMs: number }[]} */
    switches: [],
    /** @type {{ email: string, isConfirmed: boolean }[]} */
    signups: [],
    sent: { view: 0, click: 0, reset: 0 },
  };
}

/**
 * How long after `due` a visitor could still ask for the page and get it without `text`.
 * @param {Page} page
 * @param {string} text
 * @param {number} due
 */
async function lateness({ visitor, username }, text, due) {
  for (let lateMs = 0; ; await setTimeout(100)) {
    const answer = await visitor.send('GET', `/u/${username}`);
    if (answer.text.includes(text) || lateMs > 60_000) return lateMs;
    lateMs = answer.sentAt - due;
  }
}

/** @param {Page} page */
export async function edit(page) {
  const bio = `Edit ${page.edits.length}.`;
  await page.owner.must('PATCH', '/api/page', { bio });
  page.edits.push({ bio, lateMs: await lateness(page, bio, Date.now()) });
}

/** @param {Page} page */
export async function scheduleSwitch(page) {
  const { owner } = page;
  const bio = `Switch ${page.switches.length}.`;
  await owner.must('POST', '/api/draft');
  await owner.must('PATCH', '/api/page', { bio }, { 'linkfold-draft': 'true' });
  for (;;) {
    const due = 1000 * Math.ceil(Date.now() / 1000 + 3);
    const at = new Date(due).toISOString();
    const { status, text } = await owner.send('POST', '/api/draft/publish', { at });
    // An outage can outlast the time that was chosen.
    if (status === 400 && Date.now() > due) continue;
    if (status !== 200) throw new Error(`Scheduling: ${status} ${text}`);
    await setTimeout(Math.max(0, due + 1 - Date.now()));
    return void page.switches.push({ at, lateMs: await lateness(page, bio, due) });
  }
}

/** @param {Page} page */
export async function visit({ visitor, id: pageId, sent }) {
  const anonId = randomUUID();
  for (const type of /** @type {const} */ (['view', 'click'])) {
    await visitor.must('POST', '/api/track', {
      id: randomUUID(),
      pageId,
      anonId,
      type,
      linkId: type === 'click' ? 'shop' : undefined,
    });
    sent[type]++;
  }
}

/**
 * @param {Page} page
 * @param {Receivers} receivers
 */
export async function joinList({ visitor, id: pageId, signups }, { mails }) {
  const email = `fan-${randomUUID()}@example.com`;
  await visitor.must('POST', '/api/subscribe', { pageId, blockId: 'list', email });
  for (const end = Date.now() + MAIL_WITHIN_MS; !mails.has(email) && Date.now() < end;) await setTimeout(50);
  const link = mails.get(email)?.[0];
  if (link) await visitor.must('POST', new URL(link).pathname);
  signups.push({ email, isConfirmed: Boolean(link) });
}

/** The server sends this mail after it has answered. @param {Page} page */
export async function askForReset({ visitor, username, sent }) {
  await visitor.must('POST', '/api/auth/recover', { email: `${username}@example.com` });
  sent.reset++;
}
