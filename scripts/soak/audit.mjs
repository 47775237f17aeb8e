// Compares what everyone was told with what is stored and what was sent.

/** @typedef {import('./work.mjs').Page} Page */
/** @typedef {{ type: string, version: number, time: string, data: { changes?: { bio?: string } } }} PageEvent */
/** @typedef {{ total: number, lost: number, doubled?: number, late?: number, 'latest, s'?: number }} Row */

/** A killed process keeps a delivery for 15 s. */
const WEBHOOK_LATE_MS = 30_000;
const PAGE_LATE_MS = 1000;

/** @type {<Item>(items: Item[], keyOf: (item: Item) => unknown) => (key: unknown) => Item[]} */
export function indexBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return (key) => groups.get(key) ?? [];
}

/** @type {(counts: number[]) => Row} Takes how often each thing was found. */
export const tally = (counts) => ({
  total: counts.length,
  lost: counts.filter((count) => count === 0).length,
  doubled: counts.filter((count) => count > 1).length,
});

/** @type {(delays: number[], limitMs: number) => Partial<Row>} */
export const timing = (delays, limitMs) => ({
  late: delays.filter((ms) => ms > limitMs).length,
  'latest, s': Math.round(delays.reduce((a, b) => Math.max(a, b), 0) / 100) / 10,
});

/**
 * @param {Page} page
 * @param {import('./receivers.mjs').Receivers} receivers
 * @param {{ read: (stream: string) => AsyncIterable<PageEvent> }} log
 */
async function findings(page, { posts }, log) {
  const events = [];
  for await (const event of log.read(`page-${page.id}`)) events.push(event);
  const editsWith = indexBy(events, ({ type, data }) => type === 'ProfileUpdated' && data.changes?.bio);
  const switchesAt = indexBy(events, ({ type, time }) => type === 'DraftPublished' && time);
  const list = String(await page.owner.must('GET', '/api/subscribers/export'));
  const listed = indexBy(list.match(/fan-[\w-]+@example\.com/g) ?? [], (email) => email);
  const confirmed = page.signups.filter(({ isConfirmed }) => isConfirmed).map(({ email }) => email);
  const postsAbout = indexBy(
    posts.filter(({ data }) => data.pageId === page.id),
    ({ data }) => data.version ?? data.email,
  );
  const changes = events.filter(
    ({ type, version }) => version > page.hookedAtVersion && !/^Draft(?!Published)/.test(type),
  );
  const { totalViews, totalClicks } = await page.owner.must('GET', '/api/analytics?range=all');
  return {
    edits: page.edits.map(({ bio }) => editsWith(bio).length),
    switches: page.switches.map(({ at }) => switchesAt(at).length),
    subscribers: confirmed.map((email) => listed(email).length),
    messages: [...changes.map(({ version }) => version), ...confirmed].map(postsAbout),
    surplus: [totalViews - page.sent.view, totalClicks - page.sent.click],
  };
}

/**
 * `rows` must have nothing lost or doubled. `repeats` are allowed, as mail and webhooks are sent at least once.
 * @param {Page[]} pages
 * @param {import('./receivers.mjs').Receivers} receivers
 * @param {Parameters<typeof findings>[2]} log
 */
export async function audit(pages, receivers, log) {
  const found = await Promise.all(pages.map((page) => findings(page, receivers, log)));
  const [surplus, messages] = [found.flatMap(({ surplus }) => surplus), found.flatMap(({ messages }) => messages)];
  const mails = pages.flatMap(({ signups }) => signups.map(({ email }) => receivers.mails.get(email)?.length ?? 0));
  const sum = (/** @type {number[]} */ values) => values.reduce((total, value) => total + Math.max(value, 0), 0);
  const resetLinksOf = (/** @type {string} */ username) =>
    new Set(receivers.mails.get(`${username}@example.com`)?.filter((link) => link.includes('/reset')));
  const pageTiming = (/** @type {'edits' | 'switches'} */ kind) =>
    timing(
      pages.flatMap((page) => page[kind].map(({ lateMs }) => lateMs)),
      PAGE_LATE_MS,
    );

  /** @type {Record<string, Row>} */
  const rows = {
    Edits: { ...tally(found.flatMap(({ edits }) => edits)), ...pageTiming('edits') },
    'Scheduled switches': { ...tally(found.flatMap(({ switches }) => switches)), ...pageTiming('switches') },
    'Views and clicks': {
      total: sum(pages.map(({ sent }) => sent.view + sent.click)),
      lost: sum(surplus.map((count) => -count)),
      doubled: sum(surplus),
    },
    'Confirmation mails': tally(mails.map((count) => Math.min(count, 1))),
    'Reset mails': {
      total: sum(pages.map(({ sent }) => sent.reset)),
      lost: sum(pages.map(({ sent, username }) => sent.reset - resetLinksOf(username).size)),
    },
    Subscribers: tally(found.flatMap(({ subscribers }) => subscribers)),
    'Webhook messages': {
      ...tally(messages.map((posts) => new Set(posts.map(({ id }) => id)).size)),
      ...timing(
        messages.map(([first]) => (first ? first.at - Date.parse(first.timestamp) : 0)),
        WEBHOOK_LATE_MS,
      ),
    },
  };
  return {
    rows,
    repeats: { mails: tally(mails).doubled ?? 0, messages: messages.filter((posts) => posts.length > 1).length },
  };
}
