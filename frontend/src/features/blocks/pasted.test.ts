import { readPasted } from './pasted';

test.each([
  [' ko-fi.com/nova\n', { is: 'link', url: 'https://ko-fi.com/nova' }],
  ['+47 22 55 01 00', { is: 'link', url: 'tel:+4722550100' }],
  ['tidal.com/1, deezer.com/1', { is: 'release', services: ['https://tidal.com/1', 'https://deezer.com/1'] }],
  ['youtu.be/1 youtu.be/2', { is: 'list', text: 'youtu.be/1\nyoutu.be/2' }],
  ['tidal.com/1\nshop.example', { is: 'list', text: 'tidal.com/1\nshop.example' }],
  ['Tour dates https://tour.example', { is: 'list', text: 'Tour dates https://tour.example' }],
])('%j', (text, expected) => expect(readPasted(text)).toEqual(expected));

test('text without an address is refused with a hint', () => {
  expect(() => readPasted('@nova')).toThrow('looks like a handle');
});
