import fc from 'fast-check';
import { parseNewLink } from '../page/link';
import { noPage } from '../page/page';
import { toPageView } from '../page/page-view';
import { parseBio, parseSeoDescription, parseSeoTitle } from '../page/profile';
import { searchListing } from '../page/search-listing';
import { parseNewSocialLink } from '../page/social-link';
import { suggestBios } from './bio-suggestions';
import { replyTo, startConversation } from './chat';
import { findInsights } from './insights';
import { suggestLinks } from './link-suggestions';
import { suggestSeo } from './seo-suggestion';
import { assistantWith } from './settings';
import { admit, newUsage, quotaColor, withOutcome, withoutStatistics } from './usage';

function pageWith(fields = {}, links = [], socialLinks = []) {
  const view = toPageView('p', { ...noPage, username: 'mira', displayName: 'Mira', ...fields }, 'https://bio.example');
  return {
    ...view,
    blocks: links.map(({ clicks = 0, ...link }, index) => ({
      clicks,
      ...parseNewLink({ id: `l${index}`, url: 'example.com', ...link }),
    })),
    socialLinks: socialLinks.map((link, index) => parseNewSocialLink({ id: `s${index}`, ...link })),
  };
}

const NOW = Date.parse('2025-03-12T08:33Z');
const NEXT_YEAR = { start: '2026-01-01', timezone: 'UTC' };
const MIXED_LINKS = [
  { title: 'Music', type: 'heading', url: '' },
  { title: 'More', scheduling: NEXT_YEAR, clicks: 90 },
  { title: 'Shop' },
  { title: 'Tour', scheduling: { end: '2026-01-01', timezone: 'UTC' }, clicks: 5 },
  { title: 'Blog' },
];

const row = (name, count, percentage) => ({ name, count, percentage });
const REPORT = {
  totalViews: 40,
  totalClicks: 12,
  uniqueVisitors: 20,
  clickRate: 30,
  bounceRate: 55,
  previous: { totalViews: 30, until: '08:33' },
  interval: 'day',
  series: [
    { start: '2025-03-10T00:00:00+00:00', views: 31 },
    { start: '2025-03-11T00:00:00+00:00', views: 9 },
  ],
  topLinks: [
    { linkId: 'l2', title: 'Shop', clicks: 9 },
    { linkId: 'l3', title: 'Tour', clicks: 3 },
  ],
  referrers: [row('Instagram', 15, 75), row('Google', 5, 25)],
  countries: [row('Brazil', 20, 100)],
  devices: [row('mobile', 20, 100)],
  browsers: [row('Safari', 20, 100)],
};

async function chat(text, changes = {}) {
  const readReport = jest.fn(async () => REPORT);
  const { capabilities } = assistantWith(changes);
  const { content } = await replyTo(text, { page: pageWith({}, MIXED_LINKS), now: NOW, capabilities, readReport });
  return { content, query: readReport.mock.calls[0]?.[0] };
}

test.each([
  ['Any LINKS for my bio?', 'current setup (4 links, 3 visible)'],
  ['How many links do I have?', '4 links, 3 visible'],
  ['Suggest the best links to add', 'suggest links'],
  ['What do you suggest?', 'suggest links'],
  ['Suggest a bio', 'Here is a professional one: The official page of Mira. Start here: “Tour”, “Shop” and “Blog”.'],
  ['Write a casual bio from my best links', "Hi, I'm Mira"],
  ['my bio', 'professional, casual or creative'],
  ['How are my statistics?', '40 views from 20 visitors in the last 30 days, and 12 clicks: a click rate of 30%'],
  ['show stats', 'analytics insights from'],
  ['How is my page doing?', 'The period before had 30 views by this time'],
  ['How many people saw my bio link?', '40 views'],
  ['What about yesterday?', '40 views from 20 visitors yesterday'],
  ["What's my bounce rate?", 'bounce rate was 55%'],
  ['How many clicks did Tour get?', '“Tour” got 3 clicks'],
  [
    'Which link did best last week?',
    '“Shop” did best in the last 7 days, with 9 of 12 clicks. Then came “Tour” with 3.',
  ],
  ['Which link got clicks yesterday?', '“Shop” did best yesterday'],
  ['top links', '“Shop” did best'],
  ['What gets clicked the most?', '“Shop” did best'],
  ['Which link gets the fewest clicks?', '“Blog” got the fewest clicks in the last 30 days: 0'],
  ['Where does my traffic come from?', 'Instagram (15 visitors, 75%) and Google (5 visitors, 25%)'],
  ['Where are my visitors from?', 'Brazil (20 visitors, 100%)'],
  ['How many came from Google?', 'include Google (5 visitors, 25%).'],
  ['Top source this month', 'top sources in the last 30 days: Instagram'],
  ['Visits from last week', '40 views'],
  ['Which countries click the most?', 'top countries in the last 30 days: Brazil'],
  ['Do people use phones?', 'mobile (20 visitors'],
  ['Which browsers?', 'Safari'],
  ['What was my best day?', 'busiest day in the last 30 days was 2025-03-10, with 31 views'],
  ['How do I show up in search?', 'your page is “Mira (@mira)”'],
  ['hello', 'link suggestions, bio writing, analytics insights and SEO'],
])('"%s" is answered', async (text, part) => {
  const { content } = await chat(text);
  expect(content).toMatch(/^I understand you'd like help with that\. /);
  expect(content).toContain(part);
});

test.each([
  ['views', { range: 'month' }],
  ["today's views", { range: 'today' }],
  ['views yesterday', { from: '2025-03-11', to: '2025-03-11' }],
  ['views this week', { from: '2025-03-06', to: '2025-03-12' }],
  ['my best day of the last two weeks', { from: '2025-02-27', to: '2025-03-12' }],
  ['views in the past 3 days', { from: '2025-03-10', to: '2025-03-12' }],
  ['views on Friday', { from: '2025-03-07', to: '2025-03-07' }],
  ['views in December', { from: '2024-12-01', to: '2024-12-31' }],
  ['may I see my best link ever?', { range: 'all' }],
])('"%s" reads the report of its period', async (text, query) => {
  expect((await chat(text)).query).toEqual(query);
});

test('the chat reads no figures while insights are switched off', async () => {
  expect(await chat('views today', { capabilities: { analytics_insights: false } })).toEqual({
    content: expect.stringContaining('Analytics Insights is switched off'),
  });
});

test('a link is buried only under links that visitors see, and that got fewer clicks', () => {
  const buried = (...topLinks) =>
    findInsights({ ...REPORT, topLinks }, pageWith({}, MIXED_LINKS), NOW).find(({ id }) => id === 'buried_favorite')
      ?.data;
  const clicked = (linkId, clicks) => ({ linkId, title: linkId, clicks });
  expect(buried(clicked('l2', 9))).toBeUndefined();
  expect(buried(clicked('l4', 9), clicked('l2', 9))).toBeUndefined();
  expect(buried(clicked('l4', 9), clicked('l2', 8))).toEqual({ position: 3, clicks: 9 });
});

test('after the SEO suggestion is taken, the description goes on following the bio', () => {
  const page = pageWith({ seoDescription: 'Old' }, MIXED_LINKS);
  const { changes, title, description, recommendations } = suggestSeo(page, NOW);
  expect(searchListing({ ...page, ...changes })).toEqual({ title, description });
  expect(searchListing({ ...page, ...changes, bio: 'Prints' }).description).toBe('Prints');
  expect(recommendations).toContain('Use descriptive link titles.');
});

test('resetting the statistics leaves the quota and the hourly limit', () => {
  const usage = withoutStatistics(withOutcome(admit(newUsage(NOW), 1, NOW), 'chat', true, 5), NOW + 1);
  expect(usage).toEqual({ ...newUsage(NOW), quotaUsed: 1, admittedAt: [NOW] });
});

test('the greeting uses the name, or "there"', () => {
  const greeting = (displayName) => startConversation(pageWith({ displayName }), 'c', 't').messages[0].content;
  expect([greeting('Mira'), greeting('')]).toEqual([
    expect.stringMatching(/^Hi Mira!/),
    expect.stringMatching(/^Hi there!/),
  ]);
});

test('link matches follow the stated rule, and skip what the page has', () => {
  const page = pageWith(
    { bio: 'Daily on TikTok.' },
    [{ title: 'Video', url: 'youtu.be/abc' }],
    [{ platform: 'instagram', username: 'mira.art' }],
  );
  const suggestions = suggestLinks(
    page,
    [
      { name: 'Instagram', percentage: 60 },
      { name: 'X', percentage: 10 },
    ],
    NOW,
  );
  expect(suggestions.map(({ url, confidence }) => [url, confidence])).toEqual([
    ['https://instagram.com/mira.art', 0.68],
    ['https://tiktok.com/@mira', 0.4],
    ['https://twitter.com/mira', 0.23],
    ['https://github.com/mira', 0.2],
  ]);
});

test('bios name the most clicked visible link first', () => {
  const links = [
    { title: 'Shop', clicks: 1 },
    { title: '🎧 New EP', clicks: 9 },
    { title: 'Secret', clicks: 50, isActive: false },
  ];
  expect(suggestBios(pageWith({}, links), NOW, ['casual'])[0].bio).toBe(
    "Hi, I'm Mira 👋 Have a look at “New EP” and “Shop”!",
  );
});

test('every suggested bio and search listing can be saved', () => {
  const text = (maxLength) =>
    fc.string({ unit: fc.constantFrom('W', 'é', '🎧'), minLength: 1, maxLength, size: 'max' });
  fc.assert(
    fc.property(text(50), fc.array(text(100), { maxLength: 4 }), (displayName, titles) => {
      const page = pageWith(
        { displayName },
        titles.map((title) => ({ title })),
      );
      for (const { bio } of suggestBios(page, NOW)) expect(parseBio(bio)).toBe(bio);
      const { title, description } = suggestSeo(page, NOW);
      expect([parseSeoTitle(title), parseSeoDescription(description)]).toEqual([
        `${displayName} Links | Linkfold`,
        description,
      ]);
    }),
    { numRuns: 30 },
  );
});

test('insights flag a click rate below 10% and a mobile share above 70%, and need data', () => {
  const ids = (clickRate, percentage, totalViews = 100) =>
    findInsights(
      {
        totalViews,
        totalClicks: clickRate,
        clickRate,
        topLinks: [],
        referrers: [],
        previous: null,
        devices: [{ name: 'mobile', percentage }],
      },
      pageWith(),
      NOW,
    ).map(({ id }) => id);
  expect(ids(9, 71)).toEqual(['low_click_rate', 'mobile_first']);
  expect(ids(10, 70)).toEqual([]);
  expect(() => ids(0, 0, 0)).toThrow('need analytics data');
});

test('the quota is green below 70%, yellow below 90%, and then red', () => {
  expect([69, 70, 89, 90].map(quotaColor)).toEqual(['green', 'yellow', 'yellow', 'red']);
});
