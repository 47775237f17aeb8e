import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { gzipSync, strToU8, zipSync } from 'fflate';
import { renderMarkdown } from '@domain/markdown/markdown';
import { Refusal } from '@domain/refusal';
import { linktreePage } from '@test/support/import-files';
import { pairs, plan } from '@test/support/plan-file';
import { times } from '@test/support/wait';

test('a Linktree page keeps its order, headings, groups, players and icons', async () => {
  const { profile, blocks, socialLinks, skipped, adjusted } = await plan(linktreePage());
  expect(profile).toEqual({ displayName: 'The Band', bio: 'Slow synths' });
  expect(blocks).toMatchObject([
    { title: 'New music', kind: 'heading' },
    { title: 'Night Drive', display: 'player', isActive: true },
    { title: 'Tickets & <b>more</b>', url: 'https://tickets.example/?ug=Eo%2BGA%2F%3D&x=1' },
    { title: 'Merch', kind: 'group' },
    { title: 'Vinyl', display: 'button', groupId: blocks[3].id },
    { title: 'Fan club', isActive: false, groupId: null },
  ]);
  expect(socialLinks.map(({ platform }) => platform)).toEqual(['twitter', 'email', 'applemusic', 'website']);
  expect(skipped).toEqual([{ entry: 'Tip jar', reason: 'This kind of Linktree block has no address' }]);
  expect(adjusted.map(({ reason }) => reason)).toEqual([
    expect.stringContaining('imported hidden'),
    'Shown with the website icon',
  ]);
});

test('a LinkStack export is read by button, pinned links first', async () => {
  const row = (order, button_id, title, link, more = {}) => ({ order, button_id, title, link, type: null, ...more });
  const links = [
    row(3, 44, 'Call', '555 0100'),
    row(9, '1', 'é'.repeat(255), 'https://long.example', { up_link: 'yes' }),
    row(1, 42, 'Contact', null),
    row(2, 6, null, 'band@example.com'),
    row(4, 43, '3', null),
    row(5, 94, 'x-twitter', 'https://x.com/band'),
    row(6, 77, 'Bad', 'javascript:alert(1)'),
  ];
  const result = await plan(
    JSON.stringify({
      name: 'Band',
      role: 'admin',
      littlelink_description: '<p>Rock &amp; roll</p><script>x()</script><p>Oslo</p>',
      links,
    }),
  );
  expect(result.profile).toEqual({ displayName: 'Band', bio: 'Rock & roll\nOslo' });
  expect(result.links).toMatchObject([
    { title: `${'é'.repeat(99)}…`, isPinned: true },
    { type: 'heading' },
    { title: 'band@example.com', url: 'mailto:band@example.com' },
    { url: 'tel:5550100' },
  ]);
  expect(result.socialLinks).toMatchObject([{ platform: 'twitter', username: 'band' }]);
  expect(result.skipped.map(({ reason }) => reason)).toEqual([
    'Linkfold has no spacers',
    expect.stringContaining('valid URL'),
  ]);
  expect(result.adjusted).toMatchObject([{ reason: 'Title shortened to 100 characters' }]);
});

test("a Linktree group's links may stand beside it, and its layout is kept", async () => {
  const links = [
    { id: 2, position: 0, title: 'Shirt', url: 'https://s.example', parent: { id: 1 } },
    { id: 1, position: 1, type: 'GROUP', title: 'Shop', layoutOption: 'CAROUSEL' },
  ];
  const { blocks } = await plan(linktreePage({ links }));
  expect(blocks).toMatchObject([
    { kind: 'group', layout: 'carousel' },
    { title: 'Shirt', groupId: blocks[0].id },
  ]);
});

const linkStackRow = (row) => plan(JSON.stringify({ links: [{ order: 0, link: null, ...row }] }));

test.each([
  [
    '<p>Rock &amp; <b>roll </b>now</p><p>Oslo<br>Bergen</p>',
    '<p>Rock &amp; <strong>roll</strong> now</p><p>Oslo<br>Bergen</p>',
  ],
  [
    '<h1>Rules</h1><ol><li><p>One</p></li><li><em>Two</em></li></ol>',
    '<h2>Rules</h2><ol><li value="1">One</li><li value="2"><em>Two</em></li></ol>',
  ],
  ['<b>F</b>resh, un<i>real</i>ly <i>so</i>', '<p>Fresh, unreally <em>so</em></p>'],
  [
    '<a href="https://a.example/x_(y)">5 * 3</a> [sic] #1',
    '<p><a href="https://a.example/x_%28y%29" target="_blank" rel="noopener">5 * 3</a> [sic] #1</p>',
  ],
  ['<a href="javascript:alert(1)">Hi</a><script>x()</script> &lt;img src=x&gt;', '<p>Hi &lt;img src=x&gt;</p>'],
])("LinkStack's text %s shows as it did", async (title, html) => {
  const { blocks } = await linkStackRow({ button_id: 93, title });
  expect(renderMarkdown(blocks[0].text).replaceAll('\n', '')).toBe(html);
});

test("LinkStack's vCard becomes a contact card, and what has no place in one is named", async () => {
  const card = {
    prefix: 'Dr.',
    first_name: 'Mira',
    last_name: 'Sample',
    suffix: null,
    vtitle: 'Coach',
    email: 'not an address',
    cell_phone: '+49 170 5550100',
    home_phone: '030 5550100',
    work_address_city: 'Köln',
    work_url: 'mira.example',
  };
  expect(await linkStackRow({ button_id: 96, title: 'Save me', link: JSON.stringify(card) })).toMatchObject({
    blocks: [
      {
        kind: 'contact',
        title: 'Save me',
        givenName: 'Dr. Mira',
        familyName: 'Sample',
        jobTitle: 'Coach',
        email: '',
        phone: '+49 170 5550100',
        city: 'Köln',
        url: 'https://mira.example',
      },
    ],
    adjusted: [{ reason: 'Left out: not an address · 030 5550100' }],
  });
  expect((await linkStackRow({ button_id: 96, title: 'Me', link: '{' })).skipped).toMatchObject([
    { reason: 'A contact card needs a name or an organization' },
  ]);
});

test('a table gives the same links however it was saved', async () => {
  const rows = [
    ['Café “live”, 5 €', 'https://maps.example/@48.8,2.3,15z?a=b;c', 'Two words'],
    ['Say "hi"; then go', 'shop.example/x', ''],
    ['Booking.com', 'mailto:band@example.com', 'Write'],
  ];
  const WINDOWS = { '“': '\x93', '”': '\x94', '€': '\x80' };
  const encoders = [
    (text) => Buffer.from(text),
    (text) => Buffer.from(`\ufeff${text}`),
    (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
    (text) => Buffer.from(text, 'utf16le'),
    (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
    (text) =>
      Buffer.from(
        text.replace(/[“”€]/g, (character) => WINDOWS[character]),
        'latin1',
      ),
  ];
  const way = fc.record({
    delimiter: fc.constantFrom(',', ';', '\t'),
    ending: fc.constantFrom('\n', '\r\n', '\r'),
    encode: fc.constantFrom(...encoders),
    header: fc.constantFrom(undefined, ['title', 'url', 'description'], ['NAME', ' Link URL ', 'Notes']),
    order: fc.constantFrom([0, 1, 2], [1, 0, 2], [2, 1, 0]),
    above: fc.constantFrom(
      [],
      [['My links, 2025']],
      [
        ['Links', '', ''],
        ['', '', ''],
      ],
    ),
    space: fc.constantFrom('', ' '),
    quoted: fc.boolean(),
  });
  await fc.assert(
    fc.asyncProperty(way, async ({ delimiter, ending, encode, header, order, above, space, quoted }) => {
      fc.pre(header !== undefined || order[0] !== 2);
      const arrange = (row) => order.map((index) => row[index]);
      const table = [
        ...above,
        ...(header ? [arrange(header)] : []),
        arrange(rows[0]),
        ['', '', ''],
        [],
        ...rows.slice(1).map(arrange),
      ];
      const lines = table.map((row) =>
        row.map((cell) => stringify([[cell]], { delimiter, quoted, eof: false })).join(delimiter + space),
      );
      expect(
        (await plan(encode(lines.join(ending)))).links.map(({ title, url, description }) => [title, url, description]),
      ).toEqual([rows[0], [rows[1][0], 'https://shop.example/x', ''], rows[2]]);
    }),
    { numRuns: 400 },
  );
});

test.each([
  ['https://maps.example/@48.8,2.3,15z', [['maps.example/@48.8,2.3,15z', 'https://maps.example/@48.8,2.3,15z']]],
  [
    'URL\n youtu.be/abc \n\nband@example.com',
    [
      ['YouTube', 'https://youtu.be/abc'],
      ['band@example.com', 'mailto:band@example.com'],
    ],
  ],
  [
    '- Tour, spring - https://a.example\n2. [Shop](https://b.example)',
    [
      ['Tour, spring', 'https://a.example'],
      ['Shop', 'https://b.example'],
    ],
  ],
  [
    'https://a.example, https://b.example',
    [
      ['a.example', 'https://a.example'],
      ['b.example', 'https://b.example'],
    ],
  ],
  ['title,url\nMap,https://m.example/@1,2,3z', [['Map', 'https://m.example/@1,2,3z']]],
  [
    'Map,https://m.example/@1,2,3z\nShop,https://s.example',
    [
      ['Map', 'https://m.example/@1,2,3z'],
      ['Shop', 'https://s.example'],
    ],
  ],
  ['Node.js course example.com/node', [['Node.js course', 'https://example.com/node']]],
  ['Booking.com deals example.com', [['Booking.com deals', 'https://example.com']]],
  ['\x1b[32mShop\x1b[0m https://a.example', [['Shop', 'https://a.example']]],
  ['```json\n{"links":[{"title":"Shop","link":"a.example"}]}\n```\n', [['Shop', 'https://a.example']]],
  ['ショップhttps://a.example', [['ショップ', 'https://a.example']]],
  ['Old https://a.example/2020/https://b.example/🎵', [['Old', 'https://a.example/2020/https://b.example/🎵']]],
  ['https://shop.example.comから', [['から', 'https://shop.example.com']]],
  ['Summer https://a.example/2024年の夏', [['Summer', 'https://a.example/2024年の夏']]],
  ['New🎵https://a.example/x✨', [['New🎵 ✨', 'https://a.example/x']]],
  ['Write mailto:band@example.com', [['Write', 'mailto:band@example.com']]],
  ['{"links":[{"title":"\\u001b[32mShop\\u001b[0m","link":"a.example"}]}', [['Shop', 'https://a.example']]],
  ['BMW review https://a.example', [['BMW review', 'https://a.example']]],
  ['Listen: https://a.example/1.', [['Listen', 'https://a.example/1']]],
  ['Shop (https://b.example)', [['Shop', 'https://b.example']]],
  ['Shop (new) (b.example/a_(b))!', [['Shop (new)', 'https://b.example/a_(b)']]],
  ['Spotify:https://a.example/?to=https://b.example', [['Spotify', 'https://a.example/?to=https://b.example']]],
  ['Tour | The Band | <https://a.example>', [['Tour | The Band', 'https://a.example']]],
  ['Album spotify:album:4aB', [['Album', 'spotify:album:4aB']]],
  ['Shop \u200ehttps://my\u2011shop.example\u200b', [['Shop', 'https://my-shop.example']]],
  ['\u200eTitle,\u200bURL\nShop,\u202ashop.example\u202c', [['Shop', 'https://shop.example']]],
  ['| Title | URL |\n|---|---|\n| Shop | https://s.example |', [['Shop', 'https://s.example']]],
  ...[
    'Album: https://a.example Shop: https://b.example',
    'https://a.example - Album https://b.example - Shop',
    'Album <https://a.example>;\nShop <https://b.example>;',
    '👉https://a.example Album\nShop 👉🏽 https://b.example👈',
    'Album\n➡️https://a.example\nShop\n🔗b.example',
    'Album→https://a.example\nShop-https://b.example',
    '[ ] Album https://a.example\n- [x] Shop https://b.example',
    '[Album](https://a.example) Shop https://b.example',
    'See [Album](https://a.example) and [Shop](https://b.example).',
    'My links\n\nAlbum:\nhttps://a.example\n\nShop\nhttps://b.example',
    'https://a.example\nAlbum\nhttps://b.example\nShop',
  ].map((file) => [
    file,
    [
      ['Album', 'https://a.example'],
      ['Shop', 'https://b.example'],
    ],
  ]),
  [
    'Website\nhttps://a.example\nNode.js\nhttps://b.example',
    [
      ['Website', 'https://a.example'],
      ['Node.js', 'https://b.example'],
    ],
  ],
  [
    'My links\nhttps://a.example\nhttps://b.example',
    [
      ['a.example', 'https://a.example'],
      ['b.example', 'https://b.example'],
    ],
  ],
  ['sep=;\nTitel;Adresse\nShop;https://s.example', [['Shop', 'https://s.example']]],
  ["Link,Clicks,Address\n'=Shop,12,https://s.example", [['=Shop', 'https://s.example']]],
  [
    'https://a.example\nShop,https://s.example\nhttps://b.example',
    [
      ['a.example', 'https://a.example'],
      ['Shop', 'https://s.example'],
      ['b.example', 'https://b.example'],
    ],
  ],
])('%j', async (file, expected) => expect(await pairs(file)).toEqual(expected));

test('our own download of several pages asks which, and takes that one with its uploads', async () => {
  const pictureId = 'a'.repeat(24);
  const page = (username) =>
    strToU8(
      JSON.stringify({
        username,
        bio: username,
        pictureId,
        blocks: [],
        links: [],
        socialLinks: [],
        displayName: username,
      }),
    );
  for (const folder of ['', 'linkfold/']) {
    const file = zipSync({
      [`${folder}pages/side/page.json`]: page('side'),
      [`${folder}pages/side/draft.json`]: page('side'),
      [`${folder}pages/side/pictures/${pictureId}.webp`]: Uint8Array.of(2),
      [`${folder}page.json`]: page('main'),
      [`${folder}pictures/${pictureId}.webp`]: Uint8Array.of(1),
    });
    expect(await plan(file)).toMatchObject({
      questions: [{ id: 'page', choices: [{ label: '@main' }, { label: '@side' }], answer: 'main' }],
      profile: { bio: 'main' },
      adjusted: [],
    });
    const { profile, pictures, adjusted } = await plan(file, { page: 'side' });
    expect([profile.bio, [...pictures[0].source], adjusted[0].entry]).toEqual(['side', [2], 'The draft']);
  }
});

test('every row that is left out is named, with its reason', async () => {
  const { links, skipped, adjusted } = await plan(
    'title,url,visible,owner\nA,a.example,no,me\nB,https://www.a.example/,no\nC,\nD, e,https://d.example,yes,me',
  );
  expect(links).toMatchObject([{ title: 'A', isActive: false }]);
  expect(adjusted).toMatchObject([{ entry: 'Column “owner”' }]);
  expect(skipped.map(({ reason }) => reason)).toEqual([
    'URL is required',
    expect.stringContaining('more cells than the header'),
    'An earlier entry has the same address',
  ]);
  expect((await plan(times(502, (n) => `https://a.example/${n}`).join('\n'))).skipped).toMatchObject(
    times(2, () => ({ reason: 'A page can have at most 500 links' })),
  );
});

test.each([
  [' \n', 'is empty'],
  ['Dear diary', 'No links were found'],
  ['%PDF-1.7', 'a PDF document'],
  [zipSync({ 'content.xml': new Uint8Array(1) }), 'Save it as .xlsx or CSV'],
  [Buffer.from('d0cf11e0a1b11ae10000', 'hex'), 'Save it as .xlsx or CSV'],
  [gzipSync(new Uint8Array(9)), 'Unpack it first'],
  [Buffer.from('000000186674797068656963000000006d696631', 'hex'), 'a picture or video'],
  ['sep=\\\ntitle\\url\nA\\https://a.example', 'names \\ as the separator'],
  [`<html>${'<div>'.repeat(600)}`, 'nested too deeply'],
  [`{"links":${'['.repeat(600_000)}`, 'far too much data'],
  [`title,url\nA,https://a.example${',a'.repeat(100)}`, 'more than 100 columns'],
  ['PK\x03\x04 and no more', 'cut off or damaged'],
  ['<html><h1>Sign in</h1><a href="/help">Help</a></html>', 'No links were found'],
  [linktreePage({ account: undefined, statusCode: 404 }), 'is an error page (404)'],
  [linktreePage().subarray(0, 400), 'cut off or damaged'],
  ['{"links": [', 'cut off or damaged'],
  ['// Mine\n{"links": []}', 'The JSON in that file'],
  ['{"name": "package"}', 'not an export'],
  ['title,url\n"Open,https://a.example\nB,https://b.example', 'never closed'],
  ['A,https://a.example,https://b.example', 'Columns 2 and 3 could both be the url'],
  ['url,title,URL\nhttps://a.example,A,https://b.example', 'could both be the url'],
  ['https://a.example/x;Shop,Now', 'semicolons or by commas'],
  ['a.example\n'.repeat(5001), 'more than 5,000 entries'],
])('refuses file %# and names the cause', (file, message) => expect(plan(file)).rejects.toThrow(message));

test('no content gives anything but a plan or a refusal', async () => {
  const odd = fc.jsonValue({ maxDepth: 2 });
  const row = fc.dictionary(
    fc.constantFrom(
      'title',
      'url',
      'link',
      'type',
      'button_id',
      'rules',
      'childLinks',
      'scheduling',
      'platform',
      'icon',
    ),
    odd,
  );
  const page = fc.record({ links: fc.array(row), socialLinks: fc.option(fc.array(row)), theme: odd, account: odd });
  const text = fc.array(
    fc.constantFrom(
      '"',
      ',',
      ';',
      '\t',
      '\n',
      ' ',
      'url',
      'title',
      'a.example',
      'https://',
      '\0',
      'sep=',
      '|',
      'no',
      'status',
      '<a href=',
      '>',
      '^',
      '\\',
      ']',
    ),
    { size: 'medium' },
  );
  const files = fc.oneof(
    page.map((data) => JSON.stringify(data)),
    page.map(linktreePage),
    text.map((parts) => parts.join('')),
    fc.uint8Array(),
  );
  await fc.assert(
    fc.asyncProperty(
      files,
      async (file) => void (await plan(file).catch((error) => expect(error).toBeInstanceOf(Refusal))),
    ),
    { numRuns: 600 },
  );
});
