import { DateTime } from 'luxon';
import { replyTo } from '@domain/assistant/chat';
import { assistantWith } from '@domain/assistant/settings';
import { word } from '@domain/messages/message';
import { capitalized } from '@domain/text';
import { PHONE, signUp } from '../support/client';
import { addTraffic, DESKTOP, trafficEvent } from '../support/traffic';
import { useSharedServer } from '../support/use-server';

// Each question is written beside the report that answers it, and its figures are read from that report.

const server = useSharedServer();

/** Where it is about noon, so that no day ends during the test. */
const offset = new Date().getUTCHours() - 12;
const timeZone = `Etc/GMT${offset < 0 ? '' : '+'}${offset}`;
const today = DateTime.now().setZone(timeZone).setLocale('en').startOf('day');
const ago = (days) => today.minus({ days });
const span = (from, to = from) => ({ from: from.toISODate(), to: to.toISODate() });

const [TODAY, WEEK, MONTH, ALL] = ['today', 'week', 'month', 'all'].map((range) => ({ range }));
const [THIS_MONTH, LAST_MONTH] = [{ range: 'thisMonth' }, { range: 'lastMonth' }];
const YESTERDAY = span(ago(1));
const LAST_WEEK = span(ago(7).startOf('week'), ago(7).endOf('week'));
const OLD_MONTH = today.minus({ months: 3 }).startOf('month');
const SPOTIFY = 'single:spotify';

let owner;
let page;
const reports = new Map();

function report(query) {
  const search = String(new URLSearchParams(Object.entries(query).sort()));
  if (!reports.has(search)) reports.set(search, owner.must('GET', `/api/analytics?${search}`));
  return reports.get(search);
}

/** Worded as the chat shows it. */
async function ask(text) {
  const { capabilities } = assistantWith({});
  const { content, readings } = await replyTo(text, { page, now: Date.now(), capabilities, readReport: report });
  const worded = readings?.map((reading) => ({ ...reading, words: capitalized(word(reading.words, 'en')) }));
  return { content: word(content, 'en'), readings: worded };
}

beforeAll(async () => {
  owner = await signUp(server);
  await owner.must('PATCH', '/api/page', { timeZone });
  const services = ['https://open.spotify.com/album/1', 'https://music.apple.com/album/1', 'https://tidal.com/album/1'];
  await owner.must('POST', '/api/blocks', { id: 'single', kind: 'release', title: 'Night Drive', services });
  for (const [id, title] of Object.entries({ vinyl: 'Vinyl', shirt: 'Shirt', tips: 'Buy me a coffee' }))
    await owner.must('POST', '/api/blocks', { id, kind: 'link', title, url: `https://example.com/${id}` });
  await owner.must('POST', '/api/blocks', {
    id: 'note',
    kind: 'text',
    text: 'See [my videos](https://youtube.com/@a).',
  });
  await owner.must('POST', '/api/social-links', { platform: 'instagram', username: 'mira' });
  const before = await owner.publish();
  await owner.must('PATCH', '/api/blocks/tips', { title: 'Leave a tip' });
  page = await owner.page();

  let seed = 7;
  const pick = (...choices) => choices[(seed = (seed * 48_271) % 2_147_483_647) % choices.length];
  const events = [];
  for (let back = 125; back >= 0; back--)
    for (let visit = 0, visits = back < 32 ? pick(3, 5, 8, 11, 14) : 2; visit < visits; visit++) {
      const time = ago(back)
        .plus({ hours: pick(1, 7, 7, 9, 10), minutes: visit * 3 })
        .toMillis();
      const facts = {
        visitor: pick(`fan${visit}`, `${back}/${visit}`),
        userAgent: pick(PHONE, PHONE, DESKTOP),
        country: pick('DE', 'DE', 'DE', 'US', 'US', 'BR'),
        referrerHost: pick('instagram.com', 'instagram.com', 'tiktok.com', 'tiktok.com', 'google.com', undefined),
        utm: pick(undefined, undefined, { campaign: 'spring-tour' }),
        pageVersion: back > 40 ? before.version : page.version,
      };
      const links = [SPOTIFY, SPOTIFY, SPOTIFY, 'single:applemusic', 'vinyl', 'vinyl', 'shirt', 'tips', 'tips'];
      const linkId = pick(...links, page.socialLinks[0].id, undefined, undefined, undefined);
      events.push(trafficEvent(time, facts));
      if (pick(true, false, false)) events.push(trafficEvent(time + 1000, facts));
      if (linkId) events.push(trafficEvent(time + 9000, { ...facts, type: 'LinkClicked', linkId, visibleMs: 8000 }));
    }
  await addTraffic(server, page.id, events);
  await server.caughtUp();
  page = await owner.page();
});

const some = (count, noun) => `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
const percent = (value) => `${Number(value.toFixed(1))}%`;
const views = ({ totalViews }) => `had ${some(totalViews, 'view')} `;
const visitors = ({ uniqueVisitors }) => `had ${some(uniqueVisitors, 'visitor')} `;
const visits = ({ uniqueSessions }) => `had ${some(uniqueSessions, 'visit')} `;
const clicks = ({ totalClicks }) => `had ${some(totalClicks, 'click')} `;
const got = (title) => (figures) => `“${title}” got ${some(figures.totalClicks, 'click')}`;
const rate = (name, field) => (figures) => `a ${name} rate of ${percent(figures[field])}`;
const summary = ({ totalViews, uniqueVisitors, totalClicks }) =>
  `${some(totalViews, 'view')}, ${some(uniqueVisitors, 'visitor')}, ${some(totalClicks, 'click')}`;
const before = ({ previous }) => `The period before had ${some(previous.totalViews, 'view')}`;
const topLink = ({ topLinks: [{ title, clicks }] }) => `: “${title}” (${some(clicks, 'click')}`;
const least = (rows, field) => rows.toSorted((a, b) => a[field] - b[field])[0];
const most = (rows, field) => rows.toSorted((a, b) => b[field] - a[field])[0];
const row =
  (pick, table, field = 'count', noun = 'visitor') =>
  (figures) => {
    const found = pick(figures[table], field);
    return `: ${found.name} (${some(found[field], noun)}`;
  };
const day =
  (pick, field) =>
  ({ series }) => {
    const point = pick(pick === least ? series.slice(0, -1) : series, field);
    const date = DateTime.fromISO(point.start, { setZone: true, locale: 'en' }).toFormat('cccc, LLL d, yyyy');
    return `: ${date} (${some(point[field], field.slice(0, -1))})`;
  };
const sum = (values) => values.reduce((a, b) => a + b);
const bestHour =
  (field) =>
  ({ weekHours }) => {
    const hours = weekHours[field][0].map((_, hour) => sum(weekHours[field].map((each) => each[hour])));
    const hour = hours.indexOf(Math.max(...hours));
    return `: ${String(hour).padStart(2, '0')}:00 to ${String(hour + 1).padStart(2, '0')}:00 (${hours[hour]} ${field})`;
  };
const bestWeekday = ({ weekHours }) => {
  const days = weekHours.views.map(sum);
  const index = days.indexOf(Math.max(...days));
  return `: ${today.set({ weekday: index + 1 }).weekdayLong} (${days[index]} views)`;
};
const share = (table, name) => (figures) =>
  `: ${percent(figures[table].find((each) => each.name === name).percentage)}.`;

const QUESTIONS = [
  ['How many views?', MONTH, views],
  ['How many views did I get today?', TODAY, views],
  ["today's views", TODAY, views],
  ['Views yesterday', YESTERDAY, views],
  ['How many views did my page have the day before yesterday?', span(ago(2)), views],
  [`How many views on ${ago(16).toFormat('LLLL d')}?`, span(ago(16)), views],
  [`page views on ${ago(50).toFormat('d LLL yyyy')}`, span(ago(50)), views],
  [`Views last ${ago(3).weekdayLong}`, span(ago(3)), views],
  ['How many views last month?', LAST_MONTH, views],
  ['How many views this month so far?', THIS_MONTH, views],
  ['Could you tell me the number of views last week, please?', LAST_WEEK, views],
  ['views in the past 14 days', span(ago(13), today), views],
  [`How many views were there in ${OLD_MONTH.monthLong}?`, { month: OLD_MONTH.toFormat('yyyy-MM') }, views],
  [`Views since ${ago(20).toISODate()}`, span(ago(20), today), views],
  [`Views between ${ago(25).toFormat('LLL d')} and ${ago(12).toFormat('LLL d')}`, span(ago(25), ago(12)), views],
  ['How many times has my page been viewed in total?', ALL, views],
  ['All-time views', ALL, views],
  ['HOW MANY VIEWS IN THE LAST 7 DAYS???', WEEK, views],
  ['How many visitors did I have?', MONTH, visitors],
  ['How many people saw my bio link?', MONTH, visitors],
  ['How many people visited my page yesterday?', YESTERDAY, visitors],
  ['unique visitors last month', LAST_MONTH, visitors],
  ['How many visits in the past week?', WEEK, visits],
  ['How many times did people visit last week?', LAST_WEEK, visits],
  ['How many clicks did I get?', MONTH, clicks],
  ['How many clicks did my links get last week?', LAST_WEEK, clicks],
  ['link clicks 5 days ago', span(ago(5)), clicks],
  ['Total taps ever', ALL, clicks],
  ["What's my bounce rate?", MONTH, rate('bounce', 'bounceRate')],
  ['What was my CTR last month?', LAST_MONTH, rate('click', 'clickRate')],
  ['click-through rate in the last 90 days', { range: 'quarter' }, rate('click', 'clickRate')],
  ['How long do people stay on my page?', MONTH, ({ averageTimeOnPage }) => `duration of ${averageTimeOnPage}s`],
  [
    'Views and clicks yesterday',
    YESTERDAY,
    (each) => `${some(each.totalViews, 'view')} and ${some(each.totalClicks, 'click')}`,
  ],
  ['show stats', MONTH, summary],
  ['How are my statistics?', MONTH, summary],
  ['How is my page doing?', MONTH, summary],
  ['How did I do last week?', LAST_WEEK, summary],
  ['How much traffic did I get yesterday?', YESTERDAY, summary],
  ['Are my views going up or down?', MONTH, before],
  ['Views last week compared to the period before', LAST_WEEK, before],

  ['How many visitors came from Instagram?', { ...MONTH, referrer: 'Instagram' }, visitors],
  ['How many TikTok visitors last week?', { ...LAST_WEEK, referrer: 'TikTok' }, visitors],
  ['How many people did Google send me?', { ...MONTH, referrer: 'Google' }, visitors],
  ['Views from insta', { ...MONTH, referrer: 'Instagram' }, views],
  ['How many clicks came from TikTok last month?', { ...LAST_MONTH, referrer: 'TikTok' }, clicks],
  ['How many visitors from Reddit?', { ...MONTH, referrer: 'Reddit' }, visitors],
  ['direct visits', { ...MONTH, referrer: 'Direct' }, visits],
  ['How is my TikTok traffic?', { ...MONTH, referrer: 'TikTok' }, summary],
  ['Visitors from search engines', { ...MONTH, source: 'search' }, visitors],
  ['Clicks from social media', { ...MONTH, source: 'social' }, clicks],
  ['How many visitors from Germany?', { ...MONTH, country: 'DE' }, visitors],
  ['Views in the US last month', { ...LAST_MONTH, country: 'US' }, views],
  ['Clicks from Brazil ever', { ...ALL, country: 'BR' }, clicks],
  ['Did anyone visit from Japan?', { ...MONTH, country: 'JP' }, visits],
  ['How many views on mobile?', { ...MONTH, device: 'mobile' }, views],
  ['Bounce rate on desktop', { ...MONTH, device: 'desktop' }, rate('bounce', 'bounceRate')],
  ['How many visitors use Firefox?', { ...MONTH, browser: 'Firefox' }, visitors],
  ['Windows users last week', { ...LAST_WEEK, system: 'Windows' }, visitors],
  ['How many returning visitors?', { ...MONTH, visitor: 'returning' }, visitors],
  ['How many new visitors did I get last week?', { ...LAST_WEEK, visitor: 'new' }, visitors],
  ['How many clicks did the spring-tour campaign bring?', { ...MONTH, campaign: 'spring-tour' }, clicks],
  ['Views from spring tour', { ...MONTH, campaign: 'spring-tour' }, views],
  [
    'Clicks from TikTok visitors in Germany on phones',
    { ...MONTH, referrer: 'TikTok', country: 'DE', device: 'mobile' },
    clicks,
  ],
  ['What percentage of my visitors are on mobile?', MONTH, share('devices', 'mobile')],
  ['What share of visitors came from Germany last month?', LAST_MONTH, share('countries', 'Germany')],

  ['How many clicks did Spotify get?', { ...MONTH, linkId: SPOTIFY }, got('Night Drive · Spotify')],
  ['Apple Music clicks last month', { ...LAST_MONTH, linkId: 'single:applemusic' }, got('Night Drive · Apple Music')],
  ['Did anyone click Tidal?', { ...MONTH, linkId: 'single:tidal' }, got('Night Drive · Tidal')],
  ['How many clicks did Night Drive get?', { ...MONTH, linkId: 'single' }, got('Night Drive')],
  ['How often was Vinyl clicked last week?', { ...LAST_WEEK, linkId: 'vinyl' }, got('Vinyl')],
  ['How is Vinyl doing?', { ...MONTH, linkId: 'vinyl' }, got('Vinyl')],
  ['Clicks on "Leave a tip"', { ...MONTH, linkId: 'tips' }, got('Leave a tip')],
  ['How many clicks did Buy me a coffee get ever?', { ...ALL, linkId: 'tips' }, got('Leave a tip')],
  ['What is the click rate of the shirt link?', { ...MONTH, linkId: 'shirt' }, rate('click', 'clickRate')],
  [
    'Clicks on Spotify from Instagram',
    { ...MONTH, linkId: SPOTIFY, referrer: 'Instagram' },
    got('Night Drive · Spotify'),
  ],

  ['What did TikTok visitors click most last week?', { ...LAST_WEEK, referrer: 'TikTok' }, topLink],
  ['Which link did best last week?', LAST_WEEK, topLink],
  ['Which link is most popular with Instagram users?', { ...MONTH, referrer: 'Instagram' }, topLink],
  ['top links', MONTH, topLink],
  ['What gets clicked the most?', MONTH, topLink],
  ['What is my most popular link ever?', ALL, topLink],
  ['Which links were clicked in the past week?', WEEK, topLink],
  ['How are my links doing?', MONTH, topLink],
  ['Top 5 links in Germany', { ...MONTH, country: 'DE' }, topLink],
  ['What do people on desktop click?', { ...MONTH, device: 'desktop' }, topLink],
  ['Which Night Drive link got the most clicks?', { ...MONTH, linkId: 'single' }, topLink],
  ['Which link gets the fewest clicks?', MONTH, () => ': “Night Drive · Tidal” (0 clicks); “my videos” (0 clicks); '],
  ['Which links got no clicks?', MONTH, () => ': “Night Drive · Tidal” (0 clicks); “my videos” (0 clicks).'],
  ['How many links were never clicked?', MONTH, () => '2 links on your page now'],
  ['Clicks per link', MONTH, ({ topLinks }) => `“${topLinks.at(-1).title}” (${topLinks.at(-1).clicks} clicks).`],
  ['How many links were clicked?', MONTH, ({ topLinks }) => `${topLinks.length} different links`],

  ['What was my best day?', MONTH, day(most, 'views')],
  ['Which day had the fewest views?', MONTH, day(least, 'views')],
  ['What was my worst day?', MONTH, day(least, 'views')],
  ['Which day had the most clicks last month?', LAST_MONTH, day(most, 'clicks')],
  ['When did I get the most views?', MONTH, day(most, 'views')],
  ['On which day did Spotify get the most clicks?', { ...MONTH, linkId: SPOTIFY }, day(most, 'clicks')],
  ['Busiest day for Instagram traffic', { ...MONTH, referrer: 'Instagram' }, day(most, 'views')],
  ['When do people visit my page?', MONTH, bestHour('views')],
  ['What time of day gets the most clicks?', MONTH, bestHour('clicks')],
  ['Which day of the week is best?', MONTH, bestWeekday],

  ['Where does my traffic come from?', MONTH, row(most, 'referrers')],
  ['Where are my visitors from?', MONTH, row(most, 'countries')],
  ['Where do my clicks come from?', MONTH, row(most, 'referrers', 'clicks', 'click')],
  ['Top source last month', LAST_MONTH, row(most, 'referrers')],
  ['Which source sends the fewest visitors?', MONTH, row(least, 'referrers')],
  ['Which platform brought the most visits?', MONTH, row(most, 'referrers', 'visits', 'visit')],
  ['Which countries do TikTok visitors come from?', { ...MONTH, referrer: 'TikTok' }, row(most, 'countries')],
  ['Visitors by country', MONTH, row(most, 'countries')],
  [
    'How many countries did my visitors come from?',
    MONTH,
    ({ countries }) => `${countries.length} different countries`,
  ],
  ['What devices do people use?', MONTH, row(most, 'devices')],
  ['Which browsers?', MONTH, row(most, 'browsers')],
  ['most common operating system', MONTH, row(most, 'operatingSystems')],
];

test.each(QUESTIONS)('%s', async (text, query, expected) => {
  const { content, readings } = await ask(text);
  expect([content, readings?.map((reading) => reading.query)]).toEqual([
    expect.stringContaining(expected(await report(query))),
    [query],
  ]);
});

test.each([
  ['Views today vs yesterday', [TODAY, YESTERDAY], views],
  ['Compare views this month to last month', [THIS_MONTH, LAST_MONTH], views],
  [
    'Did I get more visitors from Instagram or TikTok?',
    ['Instagram', 'TikTok'].map((referrer) => ({ ...MONTH, referrer })),
    visitors,
  ],
  ['new vs returning visitors', ['new', 'returning'].map((visitor) => ({ ...MONTH, visitor })), visitors],
  [
    'Which got more clicks, Vinyl or Shirt?',
    ['vinyl', 'shirt'].map((linkId) => ({ ...MONTH, linkId })),
    (each) => got(each.link.title)(each),
  ],
])('“%s” gets a figure and a report for each side', async (text, queries, expected) => {
  const { content, readings } = await ask(text);
  expect(readings.map(({ query }) => query)).toEqual(expect.arrayContaining(queries));
  for (const query of queries) expect(content).toContain(expected(await report(query)));
});

test('it shows how it read a question, with the days of the report', async () => {
  const { readings } = await ask(`What did TikTok visitors click most on ${ago(2).toISODate()}?`);
  expect(readings[0].words).toBe(`Links by clicks, most first · ${ago(2).toFormat('LLL d, yyyy')} · Source: TikTok`);
});

test('clicks are told under the title that their visitors saw', async () => {
  const then = await report({ month: OLD_MONTH.toFormat('yyyy-MM'), linkId: 'tips' });
  expect((await ask(`Clicks on Leave a tip in ${OLD_MONTH.monthLong}`)).content).toMatch(
    new RegExp(`got ${some(then.totalClicks, 'click')} in .* \\(then titled “Buy me a coffee”\\)`),
  );
  const [first, second] = (await report({ ...ALL, linkId: 'tips' })).topLinks[0].history;
  expect((await ask('Top 10 links ever')).content).toContain(
    `${first.clicks} as “Buy me a coffee” and ${second.clicks} as “Leave a tip”`,
  );
});

test('a source’s clicks on one link are those of the report narrowed to both', async () => {
  const { totalClicks } = await report({ ...MONTH, linkId: 'vinyl', referrer: 'TikTok' });
  expect((await ask('Which sources click Vinyl?')).content).toContain(`TikTok (${some(totalClicks, 'click')})`);
});

test('a question that it read only in part gets no figure and no report', async () => {
  const { content, readings } = await ask('How many views did I get from paid ads last week?');
  expect([content.split('\n')[0], readings]).toEqual([
    expect.stringMatching(/^\D*could not read “paid ads”\.$/),
    undefined,
  ]);
});
