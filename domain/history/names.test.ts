import { KIND_NAMES, rulesOf } from '../blocks/block';
import { word } from '../messages/message';
import { THEME_RULES } from '../theme/settings';
import { nameOfField, nameOfSetting } from './names';

test('every setting and every field of a block is named in words', () => {
  const names = [
    ...Object.keys(THEME_RULES).map(nameOfSetting),
    ...KIND_NAMES.flatMap((kind) => Object.keys(rulesOf(kind))).map(nameOfField),
  ];
  expect(names.map((name) => word(name, 'en')).filter((name) => !/^[a-z ]+$/.test(name))).toEqual([]);
});
