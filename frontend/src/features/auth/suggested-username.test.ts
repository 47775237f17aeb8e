import { suggestUsername } from './suggested-username';

test.each([
  ['Nova Ray', '', 'novaray'],
  ['Café Größe', 'a@example.com', 'cafegrosse'],
  ['مطعم الياسمين', 'al.yasmin+links@example.com', 'alyasmin'],
  ['夜の灯', '+4722550100', ''],
])('%s, %s', (name, email, expected) => expect(suggestUsername(name, email)).toBe(expected));
