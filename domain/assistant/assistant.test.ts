import fc from 'fast-check';
import { blankBlock } from '../blocks/block';
import { word } from '../messages/message';
import { parseNewLink } from '../page/link';
import { noPage } from '../page/page';
import { PAGE_FIELDS } from '../page/page-fields';
import { toPageView } from '../page/page-view';
import { searchListing } from '../page/search-listing';
import { parseNewSocialLink } from '../page/social-link';
import { sampleView } from '../samples/sample-view';
import { SAMPLES } from '../samples/samples';
import { byBreakdown } from '../traffic/dimensions';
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

const REPORT = { totalViews: 40, totalClicks: 12, clickRate: 30, previous: null, referrers: [], devices: [] };

/** The sample musician, whose links are mostly not plain ones. */
function musician(clicks = {}, ...more) {
  const { blocks } = sampleView(SAMPLES[0], NOW);
  return { ...pageWith(), blocks: [...blocks, ...more].map((block) => ({ ...block, clicks: clicks[block.id] ?? 0 })) };
}

async function chat(text, changes = {}, page = pageWith({}, MIXED_LINKS)) {
  const readReport = jest.fn();
  const { capabilities } = assistantWith(changes);
  const { content } = await replyTo(text, { page, now: NOW, capabilities, readReport });
  return { content: word(content, 'en'), query: readReport.mock.calls[0]?.[0] };
}

test.each([
  ['Any LINKS for my bio?', 'suggest links'],
  ['How many links do I have?', '4 links, 3 visible'],
  ['Suggest the best links to add', 'suggest links'],
  ['What do you suggest?', 'suggest links'],
  ['link', 'suggest links'],
  ['Suggest a bio', 'Here is a professional one: The official page of Mira. Start here: “Tour”, “Shop” and “Blog”.'],
  ['Write a casual bio from my most clicked links', "Hi, I'm Mira"],
  ['my bio', 'professional, casual or creative'],
  ['How do I show up in search?', 'your page is “Mira (@mira)”'],
  ['hello', 'link suggestions, bio writing, analytics insights and SEO'],
  [`How many views? ${' '.repeat(500)} Not from Germany.`, 'too long'],
])('message %# is answered without a report', async (text, part) => {
  const { content, query } = await chat(text);
  expect(content).toMatch(/^I understand you'd like help with that\. /);
  expect([content, query]).toEqual([expect.stringContaining(part), undefined]);
});

test.each([
  ['How many returning visitors last week?', /help with that\. The page kept nothing\D*$/],
  ['How many visitors last week?', /9 visitors.*counts again each day/s],
  ['How many views last week?', /40 views last week\.$/],
])('of a page that kept nothing in browsers: %s', async (text, answer) => {
  const daily = { from: '2025-03-03', to: '2025-03-09', uniqueVisitors: 9, dailyVisitors: 9, isCountedDaily: true };
  const readReport = () => Promise.resolve({ ...REPORT, ...byBreakdown(() => []), topLinks: [], ...daily });
  const { capabilities } = assistantWith({});
  expect(word((await replyTo(text, { page: pageWith(), now: NOW, capabilities, readReport })).content)).toMatch(answer);
});

test.each([
  ['Why did clicks on "More music" fall?', 'clicks of More music'],
  ['Why did More music drop?', 'clicks of More music'],
  ['Why did clicks on "Print sales" fall?', 'clicks of Print sales'],
  ['Why did clicks on Pre-orders fall?', 'clicks of Pre-orders'],
  ['Why did clicks on "Sales" fall?', 'clicks of Sales'],
  ['Why did sales of Print fall?', 'sales of Print'],
  ['Why did sales fall?', 'sales of all'],
  ['Why did the number of orders fall?', 'sales of all'],
  ['Why did clicks drop?', 'clicks of all'],
  ['Why are clicks on the rise?', 'clicks of all'],
  ['Why did clicks on Drop fall?', 'clicks of Drop'],
  ['Why did the Sales link fall?', 'clicks of Sales'],
  ['Why did clicks on "Less music" fall?', undefined],
  ['Why did clicks and sales fall?', undefined],
  ['Why did sales and sign-ups fall?', undefined],
  ['Why did sales and visitors fall?', undefined],
])('%s explains %s', async (text, expected) => {
  const titles = ['Music', 'More music', 'Print', 'Print sales', 'Pre-orders', 'Sales', 'Drop'];
  const page = pageWith(
    {},
    titles.map((title) => ({ title, url: 'example.com' })),
  );
  const readReport = () => Promise.resolve({ ...REPORT, ...byBreakdown(() => []), topLinks: [] });
  let explained;
  const explain = ({ of, linkId }) => {
    explained = `${of} of ${page.blocks.find(({ id }) => id === linkId)?.title ?? 'all'}`;
    return Promise.resolve({ sentences: [], coinciding: [], period: { from: '2025-03-03', to: '2025-03-09' } });
  };
  await replyTo(text, { page, now: NOW, capabilities: assistantWith({}).capabilities, readReport, explain });
  expect(explained).toBe(expected);
});

test('releases, dates, forms and the links in a text count as links', async () => {
  const text = { ...blankBlock('text', 'note'), text: 'Watch [here](https://youtube.com/@mira).' };
  expect((await chat('how many links', {}, musician())).content).toContain('7 links, 7 visible');
  expect(suggestBios(musician({ single: 90, tour: 40, vinyl: 9 }), NOW)[0].keywords).toEqual([
    'Night Drive',
    'On tour',
    'Vinyl',
  ]);
  const suggested = (page) => suggestLinks(page, [], NOW).map(({ icon }) => icon);
  expect([musician(), musician({}, text)].map((page) => suggested(page).includes('youtube'))).toEqual([true, false]);
  expect(word(suggestSeo(musician({}, text), NOW).recommendations[1], 'en')).toContain('“here”');

  const topLinks = Object.entries({ vinyl: 5, 'single:spotify': 4, 'single:tidal': 3 }).map(([linkId, clicks]) => ({
    linkId,
    clicks,
  }));
  expect(findInsights({ ...REPORT, topLinks }, musician(), NOW)).toEqual([]);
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
  expect(recommendations.map((each) => word(each, 'en'))).toContain('Use descriptive link titles.');
});

test('resetting the statistics leaves the quota and the hourly limit', () => {
  const usage = withoutStatistics(withOutcome(admit(newUsage(NOW), 1, NOW), 'chat', true, 5), NOW + 1);
  expect(usage).toEqual({ ...newUsage(NOW), quotaUsed: 1, admittedAt: [NOW] });
});

test('the greeting uses the name, or "there"', () => {
  const greeting = (displayName) =>
    word(startConversation(pageWith({ displayName }), 'c', new Date(NOW).toISOString()).messages[0].content, 'en');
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
      for (const { bio } of suggestBios(page, NOW)) expect(PAGE_FIELDS.bio.rule(bio)).toBe(bio);
      const { title, description } = suggestSeo(page, NOW);
      expect([PAGE_FIELDS.seoTitle.rule(title), PAGE_FIELDS.seoDescription.rule(description)]).toEqual([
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
