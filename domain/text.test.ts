import { parseText, shorten } from './text';

const rule = { label: 'Title', code: 'title', max: 3, required: true };

test.each(['👨‍👩‍👧‍👦🇧🇷♾️', 'e\u0301e\u0301e\u0301', 'abc'])('%s is three characters', (text) => {
  expect(parseText(` ${text} `, rule)).toBe(text);
  expect(() => parseText(`${text}x`, rule)).toThrow('Title must be at most 3 characters');
});

test.each(['', ' \t', '\u200b', '\u3164'])('%j shows nothing, so it is missing', (text) => {
  expect(() => parseText(text, rule)).toThrow('Title is required');
});

test.each(['a\u0000', 'a\u001b', 'a\ud83d'])('%j is refused, not silently altered', (text) => {
  expect(() => parseText(text, rule)).toThrow('Title contains a character that cannot be shown');
});

test('shortening keeps whole characters, and bounds one with endless accents', () => {
  expect(['abc', 'abcd', '👨‍👩‍👧‍👦'.repeat(3), '👨‍👩‍👧‍👦'.repeat(4)].map((text) => shorten(text, 3))).toEqual([
    'abc',
    'ab…',
    '👨‍👩‍👧‍👦'.repeat(3),
    `${'👨‍👩‍👧‍👦'.repeat(2)}…`,
  ]);
  expect(shorten(`a${'\u0301'.repeat(1000)}`, 3)).toHaveLength(65);
});

test('line breaks stay only where they can be shown', () => {
  expect(parseText('a\r\nb', rule)).toBe('a b');
  expect(parseText('a\r\nb', { ...rule, multiline: true })).toBe('a\nb');
});
