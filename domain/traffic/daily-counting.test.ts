import { word } from '../messages/message';
import { dailyCountingNote, headlineFor, isComparable } from './daily-counting';
import { HEADLINES } from './headlines';

const stored = { from: '2025-03-01', to: '2025-03-07', uniqueVisitors: 9, dailyVisitors: 1 };
const daily = { ...stored, dailyVisitors: 9, isCountedDaily: true };
const mixed = { ...daily, dailyVisitors: 4 };
const oneDay = (figures) => ({ ...figures, to: figures.from });

test.each([
  [stored, 'Unique Visitors', /^$/],
  [oneDay(daily), 'Unique Visitors', /browsers, so new and returning visitors cannot/],
  [daily, 'Visitors, Counted Daily', /a visitor counts again each day/],
  [mixed, 'Visitors, Counted Daily', /^For part of this period .* 4 visitors were/],
])('period %# names its visitors truly', (figures, label, note) => {
  expect(word(headlineFor(HEADLINES.visitors, figures).label)).toBe(label);
  expect(word(dailyCountingNote(figures) ?? '')).toMatch(note);
});

test.each([
  [stored, stored, true],
  [daily, daily, true],
  [oneDay(daily), oneDay(stored), true],
  [daily, stored, false],
  [stored, daily, false],
  [daily, mixed, false],
])('pair %# compares visitors only if they were counted alike', (figures, previous, expected) => {
  expect(isComparable(HEADLINES.visitors, figures, previous)).toBe(expected);
  expect(isComparable(HEADLINES.views, figures, previous)).toBe(true);
});
