import { blankBlock, nameOf } from '../blocks/block';
import { word } from '../messages/message';
import { labelOf, targetName } from './built-in-names';
import { targetsIn } from './targets';

test.each(['footer', 'group', 'dates', 'text'])('a %s without a title has a name that can be translated', (kind) => {
  const block = blankBlock(kind, 'b');
  expect(labelOf(block)).toHaveProperty('id');
  expect(word(labelOf(block), 'en')).toBe(nameOf(block));
});

test("so do a footer's links and the icons that are no brand", () => {
  const items = [
    { ...blankBlock('footer', 'f'), legalText: 'Us', privacyText: 'None' },
    ...['website', 'email', 'phone', 'instagram'].map((platform) => ({ id: platform, platform, url: '' })),
  ];
  const names = items.flatMap(targetsIn).map(({ id, title }) => targetName(items, id, title));
  expect(names.filter((name) => typeof name === 'string')).toEqual(['Instagram']);
});

test("a creator's own title stays, even if it is one of those names", () => {
  const link = { ...blankBlock('link', 'l'), title: 'Website' };
  expect(targetName([link], 'l', 'Website')).toBe('Website');
  expect(labelOf({ ...blankBlock('group', 'g'), title: 'Group' })).toBe('Group');
});
