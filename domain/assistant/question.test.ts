import fc from 'fast-check';
import { word } from '../messages/message';
import { parseNewLink } from '../page/link';
import { noPage } from '../page/page';
import { toPageView } from '../page/page-view';
import { sampleView } from '../samples/sample-view';
import { SAMPLES } from '../samples/samples';
import { namesOf } from './names';
import { readQuestion } from './question';
import { queryOf } from './scope';

/** A Wednesday. */
const TODAY = '2025-03-12';
const NOW = Date.parse(`${TODAY}T20:00Z`);
const rows = (...names) => names.map((name) => ({ name }));
const PAST = {
  topLinks: [{ linkId: 'gone', title: 'Old demo', history: [] }],
  referrers: rows('Instagram', 'TikTok', 'Direct', 'mira.bandcamp.com'),
  campaigns: rows('(none)', 'spring-tour', 'vinyl'),
  browsers: rows('Instagram', 'Safari'),
  operatingSystems: rows('iOS'),
};

function namesWith(...titles) {
  const { blocks, socialLinks } = sampleView(SAMPLES[0], NOW);
  const own = titles.map((title, index) => parseNewLink({ id: `own${index}`, title, url: 'example.com' }));
  const page = { ...toPageView('p', noPage, {}), blocks: [...blocks, ...own] };
  return namesOf({ ...page, socialLinks: socialLinks.map((link) => ({ ...link, isActive: true })) }, NOW, PAST);
}
const NAMES = namesWith();

/** The query of each report that it is about, or why it has none. */
function read(text, names = NAMES) {
  const question = readQuestion(text, names, TODAY);
  return question.reason ? word(question.reason, 'en') : question.scopes.map(queryOf);
}
const days = (from, to = from) => ({ from, to });

test.each([
  ['', { range: 'month' }],
  ['today', { range: 'today' }],
  ['so far today', { range: 'today' }],
  ['yesterday', days('2025-03-11')],
  ['the day before yesterday', days('2025-03-10')],
  ['three days ago', days('2025-03-09')],
  ['on Friday', days('2025-03-07')],
  ['on Wednesday', days(TODAY)],
  ['last Wednesday', days('2025-03-05')],
  ['on December 15', days('2024-12-15')],
  ['on the 15th of Dec. 2023', days('2023-12-15')],
  ['on March 1st, 2025', days('2025-03-01')],
  ['on March 20', days('2024-03-20')],
  ['on 2025-02-03', days('2025-02-03')],
  ['this week', days('2025-03-10', TODAY)],
  ['last week', days('2025-03-03', '2025-03-09')],
  ['the week before last', days('2025-02-24', '2025-03-02')],
  ['over the weekend', days('2025-03-08', '2025-03-09')],
  ['in the past week', { range: 'week' }],
  ['in the last 7 days', { range: 'week' }],
  ['in the last two weeks', days('2025-02-27', TODAY)],
  ['in the last month', { range: 'month' }],
  ['this month', { range: 'thisMonth' }],
  ['last month', { range: 'lastMonth' }],
  ['the month before last', { month: '2025-01' }],
  ['in December', { month: '2024-12' }],
  ['in May', { month: '2024-05' }],
  ['last March', { month: '2024-03' }],
  ['in March last year', { month: '2024-03' }],
  ['in January 2024', { month: '2024-01' }],
  ['this year', days('2025-01-01', TODAY)],
  ['last year', days('2024-01-01', '2024-12-31')],
  ['in 2023', days('2023-01-01', '2023-12-31')],
  ['since Monday', days('2025-03-10', TODAY)],
  ['from Monday on', days('2025-03-10', TODAY)],
  ['from March 1 onwards', days('2025-03-01', TODAY)],
  ['since January', days('2025-01-01', TODAY)],
  ['from Friday to Monday', days('2025-03-07', '2025-03-10')],
  ['from Monday to Friday', days('2025-03-10', TODAY)],
  ['March 3-5', days('2025-03-03', '2025-03-05')],
  ['from 3 to 5 March', days('2025-03-03', '2025-03-05')],
  ['from March 3 to 5 April 2024', days('2024-03-03', '2024-04-05')],
  ['between Dec 15 and Jan 5', days('2024-12-15', '2025-01-05')],
  ['from 2025-01-02 to 2025-01-09', days('2025-01-02', '2025-01-09')],
  ['ever', { range: 'all' }],
  ['in total', { range: 'all' }],
])('“How many views %s” is the report of %j', (period, query) => {
  expect(read(`How many views ${period}?`)).toEqual([query]);
});

test.each([
  ['clicks from Instagram', { referrer: 'Instagram' }],
  ['clicks on Instagram', { linkId: 'instagram' }],
  ['clicks on my Instagram icon from TikTok', { linkId: 'instagram', referrer: 'TikTok' }],
  ['visitors in the Instagram app', { browser: 'Instagram' }],
  ['Spotify clicks', { linkId: 'single:spotify' }],
  ['clicks to Spotify', { linkId: 'single:spotify' }],
  ['visitors from Spotify', { referrer: 'Spotify' }],
  ['visitors from Bandcamp', { referrer: 'mira.bandcamp.com' }],
  ['clicks on Vinyl', { linkId: 'vinyl' }],
  ['clicks from the vinyl campaign', { campaign: 'vinyl' }],
  ['clicks on the tip link', { linkId: 'tips' }],
  ['clicks on Old demo', { linkId: 'gone' }],
  ['iPhone visitors from the UK', { device: 'mobile', system: 'iOS', country: 'GB' }],
])('“%s” is narrowed by %j', (text, filters) => {
  expect(read(text)).toEqual([{ range: 'month', ...filters }]);
});

test('“better than” sets two periods side by side', () => {
  expect(read('Was February better than January?')).toEqual([{ month: '2025-02' }, { month: '2025-01' }]);
});

test('a title that is also an everyday phrase counts only where it is plainly meant', () => {
  const names = namesWith('Today', '15', 'Best phone cases', '🎧 C++ (new)', 'Shop page');
  const texts = [
    'How many clicks did the page get today?',
    'views on March 15',
    'clicks on “Today”',
    'How many clicks did Today get?',
    'clicks on best phone cases',
    'clicks on c++ new',
  ];
  expect(texts.map((text) => read(text, names)[0])).toEqual([
    { range: 'today' },
    days('2024-03-15'),
    ...['own0', 'own0', 'own2', 'own3'].map((linkId) => ({ range: 'month', linkId })),
  ]);
});

test.each([
  ['How many views not from Instagram?', '“not”'],
  ['Clicks without Vinyl', '“without”'],
  ['What are my average views per day?', '“average”'],
  ['Why did my views drop?', '“why”'],
  ['How many views will I get tomorrow?', '“tomorrow”'],
  ['How many clicks did it get?', '“it”'],
  ['Who clicked Vinyl?', '“who”'],
  ['How many views this morning?', 'morning”'],
  ['Views in the last 24 hours', 'last 24 hours”'],
  ['Views before Monday', '“before”'],
  ['Views on Mondays', '“mondays”'],
  ['Views on February 30', '“30”'],
  ['Views on 3/4', '“3 4”'],
  ['Views in the last 9999 years', '9999 years”'],
  ['Views from Berlin', '“berlin”'],
  ['Clicks from London', '“london”'],
  ['How many clicks to Reddit?', '“reddit”'],
  ['How much traffic did I drive to Reddit last week?', '“reddit”'],
  ['Views on Monday and Tuesday last week', 'one kind of thing'],
  ['How many clicks did Reddit get?', '“reddit”'],
  ['How many clicks did my podcast get?', '“podcast”'],
  ['Clicks on "Yesterday"', '“yesterday”'],
  ['How many clicks did 🎸 get?', '“🎸”'],
  ['Links with > 10 clicks', '“> 10”'],
  ['What was my second best link?', '“second”'],
  ['How many subscribers do I have?', '“subscribers”'],
  ['How many Instagram followers do I have?', '“followers”'],
  ['How many links did I add last week?', '“add”'],
  ['How many clicks did my bio link get?', '“bio”'],
  ['How do I get clicks?', '“how”'],
  ['Can visitors see my page?', '“can”'],
  ['Wie viele Views gestern?', '“wie viele”'],
  ['Instagram clicks', 'a link on your page or a source'],
  ['Views this Friday', 'not come yet'],
  ['Views in 2031', 'not come yet'],
  ['Views on Monday last week', 'side by side'],
  ['Views today and clicks yesterday', 'side by side'],
  ['Instagram visitors today and TikTok visitors yesterday', 'side by side'],
  ['Android visitors on iPhones', 'side by side'],
  ['Did I get more views than last week?', 'name both sides'],
  ['How did views change from Monday to Tuesday?', 'To see a change'],
  ['Which source is growing?', 'not a ranking'],
  ['How many people clicked Vinyl?', 'not the people'],
  ['How many views did Vinyl get?', 'only clicks'],
  ['Which link got the most visitors?', 'no visitors for links'],
  ['Which day had the most visitors?', 'no visitors for days'],
  ['Which country clicks the most?', 'no clicks for countries'],
  ['Which source has the lowest bounce rate?', 'no bounce rate for sources'],
  ['What was the best link on my best day?', 'one at a time'],
  ['What are my best and worst links?', 'one at a time'],
  ['How many visitors, and which countries?', 'one at a time'],
  ['Is TikTok traffic my top source?', 'one or the other'],
  ['What was my best day yesterday?', 'one or the other'],
  ['Did Vinyl get the most clicks?', 'what to rank'],
  ['Did TikTok visitors click the most?', 'what to rank'],
  ['What were my most views?', 'what to rank'],
  ['Views per day', 'busiest or the quietest'],
  ['How many clicks did the link get?', 'name one link'],
  ['How many links did I have in January?', 'has now'],
  ['What percentage of TikTok visitors are on mobile?', 'shares only'],
  ['Which link is at the top?', '“top”'],
  ['Views by Monday', '“by”'],
  ['How many times did I visit my page?', '“visit”'],
  ['Which visitors click most?', '“which”'],
  ['What is a view?', '“a”'],
  ['Views from Germany and on phones', 'side by side'],
  ['And yesterday?', 'each question by itself'],
])('“%s” gets no figure, and is told: %s', (text, reason) => {
  expect(read(text)).toEqual(expect.stringContaining(reason));
});

test('a word that it does not know is named, wherever it stands', () => {
  const question = fc.constantFrom(
    'what did tiktok visitors click most last week',
    'how many clicks did night drive get on mobile since december 15',
    'which day had the fewest views in the last 30 days',
  );
  fc.assert(
    fc.property(question, fc.nat(), fc.constantFrom('except', 'paid', '東京', '99999'), (text, place, stranger) => {
      const words = text.split(' ');
      expect(read(text)).toHaveLength(1);
      expect(read(words.toSpliced(place % (words.length + 1), 0, stranger).join(' '))).toContain(stranger);
    }),
    { numRuns: 60 },
  );
});
