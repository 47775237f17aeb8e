import fc from 'fast-check';
import { parseNewLink } from '../page/link';
import { noPage } from '../page/page';
import { toPageView } from '../page/page-view';
import { parseBio, parseSeoDescription, parseSeoTitle } from '../page/profile';
import { parseNewSocialLink } from '../page/social-link';
import { suggestBios } from './bio-suggestions';
import { replyTo, startConversation } from './chat';
import { findInsights } from './insights';
import { suggestLinks } from './link-suggestions';
import { suggestSeo } from './seo-suggestion';
import { quotaColor } from './usage';

function pageWith(fields = {}, links = [], socialLinks = []) {
  const view = toPageView('p', { ...noPage, username: 'mira', displayName: 'Mira', ...fields }, 'https://bio.example');
  return {
    ...view,
    links: links.map((link, index) => ({
      clicks: 0,
      ...link,
      ...parseNewLink({ id: `l${index}`, url: 'example.com', ...link }),
    })),
    socialLinks: socialLinks.map((link, index) => parseNewSocialLink({ id: `s${index}`, ...link })),
  };
}

test.each([
  ['Any LINKS for my bio?', 'current setup (0 links, 0 visible)'],
  ['my bio', 'professional, casual or creative'],
  ['show stats', 'analytics insights from'],
  ['hello', 'link suggestions, bio writing, analytics insights and SEO'],
])('the reply to "%s" goes by keyword', (text, part) => {
  expect(replyTo(text, pageWith()).content).toMatch(/^I understand you'd like help with that\. /);
  expect(replyTo(text, pageWith()).content).toContain(part);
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
  const suggestions = suggestLinks(page, [
    { name: 'Instagram', percentage: 60 },
    { name: 'X', percentage: 10 },
  ]);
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
  expect(suggestBios(pageWith({}, links), ['casual'])[0].bio).toBe(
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
      for (const { bio } of suggestBios(page)) expect(parseBio(bio)).toBe(bio);
      const { title, description } = suggestSeo(page);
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
    ).map(({ id }) => id);
  expect(ids(9, 71)).toEqual(['low_click_rate', 'mobile_first']);
  expect(ids(10, 70)).toEqual([]);
  expect(() => ids(0, 0, 0)).toThrow('need analytics data');
});

test('the quota is green below 70%, yellow below 90%, and then red', () => {
  expect([69, 70, 89, 90].map(quotaColor)).toEqual(['green', 'yellow', 'yellow', 'red']);
});
