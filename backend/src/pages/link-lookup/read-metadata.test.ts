import { readMetadata } from './read-metadata';

const read = (html, contentType = 'text/html') =>
  readMetadata({ url: new URL('https://shop.example/a/b'), contentType, body: Buffer.from(html) });

test('prefers Open Graph, decodes entities and resolves the picture', () => {
  const html = `<title>Plain</title><META CONTENT='Tom &amp; Jerry' PROPERTY=og:title><meta name="description" content=" two\n lines "><meta property="og:image" content="../c.png">`;
  expect(read(html)).toEqual({
    title: 'Tom & Jerry',
    description: 'two lines',
    imageUrl: 'https://shop.example/c.png',
  });
});

test("takes no title from a drawing, a script or a comment, and shortens the page's own", () => {
  const { title } = read(
    `<!-- <title>A</title> --><script>"<title>B</title>"</script><svg><title>C</title></svg><title>${'🎧'.repeat(150)}</title>`,
  );
  expect(title).toBe(`${'🎧'.repeat(99)}…`);
});

test('stops at nesting that would take seconds, with what it has', () => {
  expect(read(`<title>Deep</title>${'<b>'.repeat(300_000)}<meta name="description" content="x">`)).toMatchObject({
    title: 'Deep',
    description: '',
  });
});

test.each([
  [Buffer.from('<title>Café €</title>'), 'text/html'],
  [Buffer.from('<title>Café €</title>'), 'text/html; charset=nonsense'],
  [Buffer.from('<title>Caf\xe9 \x80</title>', 'latin1'), 'text/html'],
  [Buffer.from('<title>Caf\xe9 \xa4</title>', 'latin1'), 'text/html; charset=ISO-8859-15'],
  [Buffer.from('<meta charset="iso-8859-15"><title>Caf\xe9 \xa4</title>', 'latin1'), 'text/html'],
])('reads each encoding (%#)', (bytes, contentType) => expect(read(bytes, contentType).title).toBe('Café €'));
