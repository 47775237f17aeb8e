import fc from 'fast-check';
import { Refusal } from '@domain/refusal';
import { linktreePage, workbook } from '@test/support/import-files';
import { plan } from '@test/support/plan-file';

// Each line of a file gets marks of its own: `w7x` in its words, and `u7x` in its address. An address must arrive as
// one, words must arrive somewhere, and whatever does not must be named in a note.

const [WORDS, ADDRESS] = ['w§x', 'https://a.example/u§x'];
const marked = (entries) => {
  let count = 0;
  return entries.map((entry) => JSON.parse(JSON.stringify(entry).replaceAll('§', () => String(count++))));
};
const listOf = (...entries) => fc.array(fc.oneof(...entries), { minLength: 1, maxLength: 8 }).map(marked);

const address = fc.constantFrom(
  ADDRESS,
  ADDRESS,
  'www.a.example/u§x',
  'a.example/u§x',
  'ftp://a.example/u§x',
  'https:/a.example/u§x',
);
const line = fc
  .tuple(
    fc.constantFrom(
      '',
      '',
      '- ',
      '1. ',
      '1.',
      '# ',
      '👉',
      '➡️ ',
      '•',
      '(',
      '"',
      `${WORDS} `,
      `${WORDS}:`,
      `${WORDS}→`,
      `[${WORDS}](${ADDRESS}) `,
    ),
    fc.constantFrom(ADDRESS, ADDRESS, 'www.a.example/u§x', 'ftp://a.example/u§x'),
    fc.constantFrom('', '', '.', ')', '👈', ` ${WORDS}`, ` ${ADDRESS}`, `,${WORDS}`),
  )
  .map((parts) => parts.join(''));
const lines = listOf(line, line, fc.constantFrom(WORDS, `${WORDS}:`, 'URL', '')).map((list) => list.join('\n'));

const row = fc.oneof(
  fc.tuple(fc.constantFrom(WORDS, ''), address),
  fc.constantFrom([WORDS], [WORDS, WORDS], [ADDRESS], ['Title', 'URL'], [WORDS, ADDRESS, WORDS], []),
);
const rows = listOf(row, row);
const csv = fc
  .tuple(rows, fc.constantFrom(',', ';', '\t'))
  .map(([list, by]) => list.map((cells) => cells.join(by)).join('\n'));

const markup = (opening, ...pieces) => listOf(fc.constantFrom(...pieces)).map((list) => opening + list.join('\n'));
const anchor = `<a href="${ADDRESS}">${WORDS}</a>`;
const bookmarks = markup(
  '<!DOCTYPE NETSCAPE-Bookmark-file-1><DL><p>',
  `<DT>${anchor}`,
  `<DT>${anchor}<DD>${WORDS}`,
  `<DT><A HREF="place:u§x">${WORDS}</A>`,
  `<DT><H3>${WORDS}</H3><DL><p>`,
  `<DT><H3>${WORDS}</H3><DD>${WORDS}<DL><p>`,
  '</DL><p>',
  '<HR>',
);
const page = markup(
  `<html>${anchor.replaceAll('§', '99')}`,
  anchor,
  ADDRESS,
  `<a href="/u§x">${WORDS}</a>`,
  `<footer>${anchor}</footer>`,
  ...['h1', 'h2', 'h3', 'p', 'div'].map((tag) => `<${tag}>${WORDS}</${tag}>`),
  `<p>${WORDS} ${anchor}</p>`,
);

const { node } = fc.letrec((tie) => ({
  node: fc.oneof(
    { maxDepth: 3 },
    fc.record({ title: fc.constant(WORDS), url: fc.oneof(address, fc.constant('')) }),
    fc.record({ title: fc.constant(WORDS), children: fc.array(tie('node'), { maxLength: 3 }) }),
  ),
}));
const tree = listOf(node);

/** What a row is called in a note stands for all of its cells. */
async function expectNothingDropped(file, text = String(file)) {
  const result = await plan(file).catch((error) => expect(error).toBeInstanceOf(Refusal));
  if (!result) return;
  const { blocks, socialLinks, profile, skipped, adjusted, questions } = result;
  const told = JSON.stringify([skipped, adjusted, questions]);
  const addresses = JSON.stringify([blocks.map(({ url }) => url), socialLinks]) + told;
  const anywhere = JSON.stringify([blocks, profile]) + told;
  const isLost = (mark) => !(mark.startsWith('u') ? addresses : anywhere).includes(mark);
  const lost = text.split('\n').filter((each) => {
    const marks = each.match(/[uw]\d+x/g) ?? [];
    const urls = marks.filter((mark) => mark.startsWith('u'));
    return urls.length > 0 ? urls.some(isLost) : marks.length > 0 && marks.every(isLost);
  });
  expect(lost).toEqual([]);
}

const oneOnEachLine = (list) => JSON.stringify(list).replaceAll('{', '\n');

test.each([
  ['a list', lines, (file) => [file]],
  ['a CSV', csv, (file) => [file]],
  ['a workbook', rows, (list) => [workbook({ Links: { rows: list } }), list.join('\n')]],
  ['bookmarks as HTML', bookmarks, (file) => [file]],
  ['a web page', page, (file) => [file]],
  [
    'bookmarks as JSON',
    tree,
    (children) => [JSON.stringify({ roots: { bar: { children } } }), oneOnEachLine(children)],
  ],
  [
    'a Linktree page',
    tree,
    (list) => [
      linktreePage({ links: JSON.parse(JSON.stringify(list).replaceAll('children', 'childLinks')) }),
      oneOnEachLine(list),
    ],
  ],
])('no line of %s is dropped without a word', (name, contents, save) =>
  fc.assert(
    fc.asyncProperty(contents, (content) => expectNothingDropped(...save(content))),
    { numRuns: name === 'a workbook' ? 30 : 150 },
  ),
);
