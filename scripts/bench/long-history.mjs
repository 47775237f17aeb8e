import { randomUUID } from 'node:crypto';
import { built } from '../lib/built.mjs';

const { parseNewBlock } = built('domain/blocks/block.js');
const { toNewEvent } = built('domain/log/payload.js');
const { evolve, evolveStored, noPage } = built('domain/page/page.js');
const { PAGE_SCHEMA_VERSIONS } = built('domain/page/stored-events.js');

const BLOCKS = 500;
const EVENTS_AT_ONCE = 20;

/**
 * One block of a full page: mostly links, in ten groups, and some with schedules, among texts and lists of dates.
 * @param {number} n
 */
function blockAt(n) {
  const [id, url] = [`b${n}`, `https://shop${n % 40}.example/item/${n}`];
  if (n % 50 === 0) return { id, kind: 'group', title: `Group ${n}` };
  if (n % 25 === 1) return { id, kind: 'text', text: `Read **the story** of [item ${n}](${url}). `.repeat(10) };
  if (n % 50 === 2) {
    const dates = Array.from({ length: 20 }, (_, day) => ({ day: `2100-01-${day + 10}`, place: `Town ${day}`, url }));
    return { id, kind: 'dates', dates };
  }
  const scheduling = n % 10 === 3 ? { end: '2100-01-01T10:00', timezone: 'Europe/Berlin' } : null;
  return { id, kind: 'link', title: `Item ${n}`, url, groupId: `b${n - (n % 50)}`, scheduling };
}

/**
 * Mostly new titles. Every tenth edit hides or shows a link, and every hundredth moves a block.
 * @param {any} page
 */
function nextEvent(page) {
  const { version, blocks } = page;
  if (blocks.items.length < BLOCKS) return { type: 'BlockAdded', block: parseNewBlock(blockAt(blocks.items.length)) };
  if (!page.isPublished) return { type: 'PagePublished' };
  if (version % 100 === 0) {
    const [first, ...rest] = blocks.items.map((/** @type {{ id: string }} */ { id }) => id);
    return { type: 'BlocksReordered', blockIds: [...rest, first] };
  }
  const changes = version % 10 === 0 ? { isActive: version % 20 === 0 } : { title: `Title ${version}` };
  return { type: 'BlockUpdated', blockId: `b${3 + ((version * 7) % 22) + 25 * (version % 20)}`, changes };
}

/**
 * Fills an empty page with 500 blocks, and edits it until it has this many versions, straight in the log.
 * @param {import('./site.mjs').Site} site
 * @param {string} pageId
 * @param {number} versions
 */
export async function addLongHistory({ stores: { log } }, pageId, versions) {
  const stream = `page-${pageId}`;
  let page = noPage;
  for await (const event of log.read(stream)) page = evolveStored(page, event);
  while (page.version < versions) {
    const [{ version }, time] = [page, new Date().toISOString()];
    const events = Array.from({ length: Math.min(EVENTS_AT_ONCE, versions - version) }, () => {
      const event = nextEvent(page);
      const stored = toNewEvent(event, PAGE_SCHEMA_VERSIONS, { id: randomUUID(), time });
      page = evolve(page, event, time);
      return stored;
    });
    await log.append(stream, events, version);
  }
}
