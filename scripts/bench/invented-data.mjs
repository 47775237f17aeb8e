import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { built } from '../lib/built.mjs';
import { seeded } from '../lib/random.mjs';
import { fromRoot } from '../lib/run.mjs';

const DAY_MS = 86_400_000;
const COUNTRIES = 'US BR IN GB DE ID MX FR CA AU ES IT PH NG JP NL TR PL SE AR CO ZA KR TH VN EG NO NZ IE PT'.split(
  ' ',
);
const PLATFORMS = ['instagram', 'tiktok', 'youtube', 'twitter', 'twitch'];

export const LINKS = [
  'Listen to the new EP',
  'Spring tour tickets',
  'Vinyl and shirts',
  'Join the mailing list',
  'Behind the scenes',
  'Book us',
  'Lyrics and chords',
  'Press kit',
  'Support the next album',
  'Watch the video',
].map((title, index) => ({
  id: `link${index}`,
  title,
  url: `https://example.com/${title.toLowerCase().replaceAll(' ', '-')}`,
}));

export const USER_AGENTS = Array.from({ length: 5000 }, (_, n) => {
  const chrome = `AppleWebKit/537.36 (KHTML, like Gecko) Chrome/${120 + (n % 20)}.0.${n}.0`;
  const ios = `OS 1${5 + (n % 4)}_${n % 7} like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko)`;
  return [
    `Mozilla/5.0 (iPhone; CPU iPhone ${ios} Mobile/15E148 Instagram 350.0.${n}`,
    `Mozilla/5.0 (Linux; Android 14; K) ${chrome} Mobile Safari/537.36`,
    `Mozilla/5.0 (iPhone; CPU iPhone ${ios} Version/18.1 Mobile/15E${n} Safari/604.1`,
    `Mozilla/5.0 (Windows NT 10.0; Win64; x64) ${chrome} Safari/537.36`,
    `Mozilla/5.0 (Linux; Android 13; K) ${chrome} Mobile Safari/537.36 musical_ly_2024`,
    `Mozilla/5.0 (Macintosh; Intel Mac OS X 10.15; rv:133.0) Gecko/20100101 Firefox/133.${n}`,
    `Mozilla/5.0 (iPad; CPU ${ios} Version/17.1 Mobile/15E${n} Safari/604.1`,
  ][n % 7];
});

export const REFERRERS = [
  'l.instagram.com',
  'www.tiktok.com',
  't.co',
  'www.google.com',
  ...Array.from({ length: 496 }, (_, n) => `site${n}.example`),
];

/**
 * @param {string} type
 * @param {object} data
 */
const stored = (type, data, time = Date.now()) => ({
  id: randomUUID(),
  type,
  time: new Date(time).toISOString(),
  schemaVersion: type === 'ContentImported' ? 2 : 1,
  data,
});

/**
 * Published pages with 10 links and 5 icons, in every theme, written straight to the log. Gives their ids.
 * @param {import('./site.mjs').Site} site
 * @param {number} count
 */
export async function addPages({ stores: { log } }, count) {
  const { THEME_IDS } = built('domain/theme/themes.js');
  const { parseNewLink } = built('domain/page/link.js');
  const blocks = LINKS.map(parseNewLink);
  const { parseNewSocialLink } = built('domain/page/social-link.js');
  const ids = Array.from({ length: count }, () => randomUUID());
  await Promise.all(
    ids.map((id, n) => {
      const socialLinks = PLATFORMS.map((platform) =>
        parseNewSocialLink({ id: platform, platform, username: `page${n}` }),
      );
      const events = [
        stored('PageCreated', {
          ownerId: id,
          username: `page${n}`,
          displayName: `Page ${n}`,
          timeZone: 'UTC',
          showShare: true,
        }),
        stored('ContentImported', {
          profile: { bio: 'Slow synth songs for night drives. New EP out now.' },
          blocks,
          socialLinks,
        }),
        stored('ThemeApplied', { themeId: THEME_IDS[n % THEME_IDS.length] }),
        stored('PagePublished', {}),
      ];
      return log.append(`page-${id}`, events, 0);
    }),
  );
  return ids;
}

/**
 * Gives the site's own page a block of every kind.
 * @param {import('./site.mjs').Site} site
 */
export async function addEveryKind(site) {
  const picture = await sharp({ create: { width: 60, height: 40, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();
  const { id: pictureId } = await site.api('POST', 'pictures?use=thumbnail', picture);
  const { id: fileId } = await site.api('POST', 'files', Buffer.from('%PDF-1.4\ntrailer<<>>\n%%EOF\n'));
  const blocks = readFileSync(fromRoot('test/fixtures/every-kind.json'), 'utf8');
  for (const block of JSON.parse(blocks.replaceAll('PICTURE', pictureId).replace('FILE', fileId)))
    await site.api('POST', 'blocks', block);
}

/**
 * @param {import('./site.mjs').Site} site
 * @param {string} pageId
 * @param {number} count
 */
export async function addHistory({ stores: { log } }, pageId, count) {
  const lane = await log.openLane(1);
  for (const events of inventedTraffic(count)) {
    // As many in a commit as tracking puts there under load. That is the fastest log to read, so the hardest baseline.
    const commits = Array.from({ length: Math.ceil(events.length / 25) }, (_, n) => events.slice(25 * n, 25 * n + 25));
    await Promise.all(commits.map((commit) => lane.append(`traffic-${pageId}`, commit, 'any')));
  }
}

/**
 * Writes a history straight to segments, as copies of the last 30 days under other ids. Reports read nothing else,
 * and logging and classifying it all would take minutes.
 * @param {import('./site.mjs').Site} site
 * @param {string} pageId
 * @param {number} count of each copy
 * @param {number} copies at most ten
 */
export async function projectHistory({ stores: { db } }, pageId, count, copies) {
  const { hitsAmong } = built('projections/traffic/classify/to-hit.js');
  const { appendHits } = built('projections/traffic/segments/write-segments.js');
  const { generation } = await built('projections/traffic/traffic-source.js').trafficSource(db);
  let version = 0;
  for (const events of inventedTraffic(count)) {
    /** @type {{ id: string, visitor: string, time: number, version: number }[]} */
    const hits = hitsAmong(events.map((event) => Object.assign(event, { version: ++version })));
    for (let copy = 0; copy < copies; copy++) {
      const copied = hits.map((hit) => ({
        ...hit,
        id: copy + hit.id.slice(1),
        visitor: copy + hit.visitor.slice(1),
        time: hit.time - copy * 30 * DAY_MS,
        version: hit.version + copy * count,
      }));
      await appendHits(new Map([[pageId, copied]]), 0, { generation });
    }
  }
}

/**
 * `count` events from the start of the last 30 days, in batches, from 0.3 visitors for each, of whom 30% come back.
 * @param {number} count
 */
function* inventedTraffic(count) {
  const random = seeded(1);
  /** Early items are the most common, with a long tail. @type {<T>(items: T[]) => T} */
  const pick = (items) => /** @type {any} */ (items[Math.floor(items.length * random() ** 3)]);
  const start = Math.floor(Date.now() / DAY_MS - 29) * DAY_MS;
  const span = Date.now() - start - 60_000;

  const visits = Array.from({ length: count * 0.3 }, (_, n) => {
    const person = {
      visitor: n.toString(36).padStart(4, '0').split('').reverse().join('').padEnd(22, 'v'),
      userAgent: pick(USER_AGENTS),
      country: pick(COUNTRIES),
    };
    return Array.from({ length: n % 10 < 3 ? 2 + (n % 2) : 1 }, () => ({
      person,
      time: start + Math.floor(random() * span),
    }));
  })
    .flat()
    .sort((a, b) => a.time - b.time);

  /** @type {ReturnType<typeof stored>[]} */
  let events = [];
  let made = 0;
  for (const [index, { person, time }] of visits.entries()) {
    const viewId = randomUUID();
    const utm = random() < 0.1 ? { campaign: `post-${Math.floor(random() * 20)}` } : undefined;
    const referrerHost = pick(REFERRERS);
    /** @type {(trackerId: string, visibleMs?: number, linkId?: string) => object} Spreading would take most of the time. */
    const facts = (trackerId, visibleMs, linkId) => ({
      visitor: person.visitor,
      userAgent: person.userAgent,
      country: person.country,
      visitorKind: 'stored',
      referrerHost,
      utm,
      screen: '390x844',
      pageVersion: 1,
      viewId,
      trackerId,
      visibleMs,
      linkId,
    });
    const share = Math.round(((index + 1) * count) / visits.length) - made;
    events.push(stored('PageViewed', facts(viewId), time));
    for (let step = 1; step < share; step++) {
      const isClick = step < share - 1 || random() < 0.3;
      const details = facts(randomUUID(), 6000 * step, isClick ? pick(LINKS).id : undefined);
      events.push(stored(isClick ? 'LinkClicked' : 'PageLeft', details, time + 6000 * step));
    }
    made += share;
    if (events.length < 5000 && made < count) continue;
    yield events;
    events = [];
  }
}
