import { pairs, plan, shown } from '@test/support/plan-file';
import { times } from '@test/support/wait';

const PAGE = `<!DOCTYPE html><html><head><title>Nova</title><style>a { color: red }</style></head><body>
  <img src="images/avatar.png" alt="Nova"><h1>Nova Ray</h1><p>Slow   synths</p>
  <a class="button" href="https://a.example/?x=1&amp;y=2"><img src="icon.svg" alt="Shop Logo">Shop</a><br>
  <a href="#">Template's example</a>
  <!-- <a href="https://old.example">Old</a> -->
  <h2>On tour</h2>
  <a href="https://b.example"><h3>Tickets</h3><svg><title>Arrow</title></svg></a>
  <div style="display: none"><a href="https://c.example">Presale</a></div>
  <a href="mailto:nova@example.com" aria-label="Write"><svg></svg></a>
  <script id="__NEXT_DATA__">{"props":{"pageProps":{}}}</script>
  <footer><a href="privacy.html">Privacy</a> <a href="https://template.example">Build your own</a></footer>`;

test('a saved page gives its name, bio, sections, links and icons', async () => {
  expect(await plan(PAGE)).toMatchObject({
    format: 'webpage',
    profile: { displayName: 'Nova Ray', bio: 'Slow synths' },
    links: [
      { title: 'Shop', url: 'https://a.example/?x=1&y=2' },
      { title: 'On tour', type: 'heading' },
      { title: 'Tickets', isActive: true },
      { title: 'Presale', isActive: false },
    ],
    socialLinks: [{ platform: 'email' }],
    skipped: [{ entry: 'Privacy · privacy.html' }, { reason: "It is in the page's footer" }],
  });
  expect(await shown(PAGE, { footer: 'take' })).toContain('Build your own');
});

const EXPORTED = `<!DOCTYPE NETSCAPE-Bookmark-file-1>
<META HTTP-EQUIV="Content-Type" CONTENT="text/html; charset=UTF-8"><TITLE>Bookmarks</TITLE><H1>Bookmarks</H1>
<DL><p><DT><H3 PERSONAL_TOOLBAR_FOLDER="true">Bookmarks bar</H3>
  <DL><p><DT><A HREF="https://a.example/" ADD_DATE="1">Shop</A>
    <DT><H3>Empty</H3><DL><p></DL><p>
    <DT><H3>Music</H3><DL><p><DT><A HREF="https://b.example/">Café</A><DT><A HREF="javascript:go()">Tool</A></DL><p>
  </DL><p></DL><p>`;

const folder = (name, children) => ({ name, children });
const CHROME = {
  roots: {
    bookmark_bar: folder('Bar', [
      folder('Music', [{ name: 'Café', url: 'https://b.example/' }]),
      { name: 'Shop', url: 'https://a.example/' },
    ]),
  },
};
const FIREFOX = {
  root: 'placesRoot',
  children: [
    {
      title: 'toolbar',
      children: [
        { title: 'Shop', uri: 'https://a.example/' },
        { title: 'Music', children: [{ title: 'Café', uri: 'https://b.example/' }] },
      ],
    },
  ],
};

test.each([EXPORTED, JSON.stringify(CHROME), JSON.stringify(FIREFOX)])(
  'bookmarks keep their folders as headings (%#)',
  async (file) => {
    expect(await pairs(file)).toEqual([
      ['Shop', 'https://a.example/'],
      ['Music', ''],
      ['Café', 'https://b.example/'],
    ]);
    expect(await plan(file)).toEqual(expect.objectContaining({ format: 'bookmarks', offered: {} }));
  },
);

test.each([
  '<html><a hidden href="https://a.example">A</a><a href="https://b.example">B</a>',
  '<!DOCTYPE NETSCAPE-Bookmark-file-1><DT><A PRIVATE="1" HREF="https://a.example">A</A><DT><A PRIVATE="0" HREF="https://b.example">B</A>',
  '# A https://a.example\nB https://b.example',
  '- ~~[A](https://a.example)~~\n- [B](https://b.example)',
])('what %j hides stays hidden', async (file) => {
  expect((await plan(file)).links).toMatchObject([
    { title: 'A', isActive: false },
    { title: 'B', isActive: true },
  ]);
});

test.each([
  '<H1>Bookmarks</H1><DL><p><DT><A HREF="https://a.example/1">One</A><DT><A HREF="https://a.example/2">Two</A></DL>',
  '<h1>Unread</h1><ul><li><a href="https://a.example/1" time_added="1">One</a><li><a href="https://a.example/2">Two</a>',
])('bookmarks without a doctype have no profile (%#)', async (file) => {
  expect(await plan(file)).toEqual(expect.objectContaining({ format: 'bookmarks', offered: {}, skipped: [] }));
  expect(await shown(file)).toEqual(['One', 'Two']);
});

test('a paragraph of links is no bio', async () => {
  const file = '<h1>Nova</h1><p><a href="https://a.example">One</a> | <a href="https://b.example">Two</a></p>';
  expect((await plan(file)).offered).toEqual({ displayName: 'Nova' });
});

test('a bookmark and a folder keep their descriptions', async () => {
  const file = `<DL><p><DT><H3>Shop</H3><DD>Ships on Fridays
    <DL><p><DT><A HREF="https://a.example">Vinyl</A>\n<DD>Signed &amp; numbered<BR>copies
    <DT><A HREF="https://b.example">Shirt</A></DL><p></DL>`;
  expect((await plan(file)).links.map(({ title, description }) => [title, description])).toEqual([
    ['Shop', 'Ships on Fridays'],
    ['Vinyl', 'Signed & numbered copies'],
    ['Shirt', ''],
  ]);
});

test('no bookmark lands under the heading of another folder', async () => {
  const link = (name) => ({ name, url: `https://a.example/${name}` });
  const tree = [folder('Music', [link('M1'), folder('Jazz', [link('J1')]), link('M2')]), link('Loose')];
  const html = (rows) =>
    `<DL><p>${rows.map(({ name, url, children }) => (url ? `<DT><A HREF="${url}">${name}</A>` : `<DT><H3>${name}</H3>${html(children)}`)).join('')}</DL><p>`;
  const json = JSON.stringify({ roots: { bar: folder('Bar', tree), other: folder('Other', [link('Last')]) } });
  for (const file of [html([...tree, link('Last')]), json])
    expect(await shown(file)).toEqual(['Loose', 'Last', 'Music', 'M1', 'M2', 'Jazz', 'J1']);
  expect((await plan(html(times(300, (n) => folder(`Folder ${n}`, [link(n)]))))).links).toHaveLength(500);
});
