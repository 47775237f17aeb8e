import { linesOf } from './name-lines';

test.each([
  ['Kiln & Clay', 'Kiln & Clay', 12],
  ['Eastside Repair Café', 'Eastside\nRepair Café', 12],
  ['Wolfeschlegelsteinhausen', 'Wolfeschlegelsteinhausen', 25],
  ['山田花子', '山田花子', 8],
  ['Layla Haddad ليلى حداد', 'Layla Haddad ليلى حداد', 13],
  ['The Society for the Appreciation of Old Bicycles', 'The Society for the Appreciation of Old Bicycles', 20],
])('%s is set as %j, at %d letters to the line', (name, text, letters) => {
  expect(linesOf(name)).toEqual({ text, letters });
});
