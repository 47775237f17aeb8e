import { conflictsIn, withKnown } from './conflicts';

const started = withKnown({}, { bio: 'Old', name: 'Mira' });
const draft = { changes: { bio: 'Mine' }, known: started };

test('a different value under an edited field is a conflict', () => {
  expect(conflictsIn(draft, { bio: 'Theirs', name: 'Mira' })).toEqual([
    { name: 'bio', mine: 'Mine', theirs: 'Theirs' },
  ]);
});

test.each([
  ['a change to another field', { bio: 'Old', name: 'Nova' }],
  ['the same change made twice', { bio: 'Mine', name: 'Mira' }],
])('%s is none', (_case, saved) => {
  expect(conflictsIn(draft, saved)).toEqual([]);
});

test('an earlier save of our own is none, whether or not it was applied', () => {
  const retry = { ...draft, known: withKnown(started, { bio: 'First try' }) };
  expect(conflictsIn(retry, { bio: 'First try', name: 'Mira' })).toEqual([]);
  expect(conflictsIn(retry, { bio: 'Old', name: 'Mira' })).toEqual([]);
});
