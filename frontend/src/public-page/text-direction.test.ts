import { directionOf } from './text-direction';

test.each([
  ['مصممة من القاهرة، تابعوني @nova_ray للمزيد', 'rtl'],
  ['@nova_ray مصممة', 'rtl'],
  ['nova.example מעצבת גרפית', 'rtl'],
  ['I teach the word سلام to beginners', 'auto'],
  ['🎧 2025', 'auto'],
])('%s is %s', (text, direction) => {
  expect(directionOf(text)).toBe(direction);
});
