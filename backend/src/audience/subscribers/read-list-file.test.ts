import fc from 'fast-check';
import { readListFile } from './read-list-file';

const read = async (text, encoding = 'utf8') =>
  (await readListFile(Buffer.from(text, encoding))).map(({ email, name, hasLeft }) => [email, name, hasLeft]);

test('a list reads the same however it was saved', async () => {
  const rows = [
    ['Email Address', 'First Name', 'Last Name', 'Notes', 'Status'],
    ['zoe@example.com', 'Zoë', 'Müller', 'Met in Köln, with\nfriend@example.com; "hi"', 'subscribed'],
    ['theo@example.com', 'Theo', '', '', 'unsubscribed'],
  ];
  const saved = fc.record({
    delimiter: fc.constantFrom(',', ';', '\t', '|'),
    newline: fc.constantFrom('\n', '\r\n', '\r', '\n\n'),
    above: fc.constantFrom('', 'My fans, 2030\n', '\n\n'),
    encoding: fc.constantFrom('utf8', 'utf16le', 'latin1'),
    order: fc.shuffledSubarray([0, 1, 2, 3, 4], { minLength: 5 }),
    isUpperCase: fc.boolean(),
  });
  await fc.assert(
    fc.asyncProperty(saved, async ({ delimiter, newline, above, encoding, order, isUpperCase }) => {
      const cell = (text, row) =>
        /["\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : row === 0 && isUpperCase ? text.toUpperCase() : text;
      const lines = rows.map((cells, row) => order.map((at) => cell(cells[at], row)).join(delimiter));
      expect(await read((encoding === 'latin1' ? '' : '\ufeff') + above + lines.join(newline), encoding)).toEqual([
        ['zoe@example.com', 'Zoë Müller', false],
        ['theo@example.com', 'Theo', true],
      ]);
    }),
  );
});

test('in our own download, a subscriber who also waits for a release has not left', async () => {
  const rows = [
    'Ann@example.com,waiting',
    'ann@example.com,pending',
    'ann@example.com,subscribed',
    'bo@example.com,waiting',
  ];
  const entries = await readListFile(Buffer.from(['email,status', ...rows].join('\n')));
  expect(entries.map(({ hasLeft }) => hasLeft)).toEqual([false, false, false, true]);
});

test("Markdown's fences around a list are no rows", async () => {
  expect(await read('```csv\r\nzoe@example.com\r\n```\r\n')).toEqual(await read('zoe@example.com'));
});

test.each([
  ['email,email_disabled\na@example.com,true', true],
  ['email,email_disabled\na@example.com,false', false],
  ['Email,UNSUB_TIME\na@example.com,2030-01-01', true],
  ['Email,Accepts Email Marketing\na@example.com,no', true],
  ['email,subscriber_type\na@example.com,regular', false],
  ['email,status\na@example.com,pending', true],
  ['Contact;Status\na@example.com;unsubscribed', true],
  ['Contact;Status\na@example.com;unconfirmed', true],
  ['Email,City,State,Status\na@example.com,Austin,TX,pending', true],
  ['Email,Type,Status\na@example.com,Customer,unsubscribed', true],
  ['Email,Email Marketing Consent\na@example.com,UNSUBSCRIBED', true],
  ['Email,Email subscriber status\na@example.com,Pending', true],
  ['Email,Newsletter\na@example.com,Not subscribed', true],
  ['Customer Email,Status\na@example.com,pending', true],
  ['メールアドレス,ステータス\na@example.com,配信停止', true],
  ['Correo,Estado\na@example.com,Baja voluntaria', true],
  ['Email,Status\na@example.com,Non-subscribed contact', true],
  ['Email,Status,Instagram (@handle)\na@example.com,cancelled,ann', true],
  ['Correo,Estado\na@example.com,Baja California', false],
  ['Email,SMS Marketing Consent\na@example.com,UNSUBSCRIBED', false],
  ['Email,Order Status\na@example.com,cancelled', false],
  ['Email,Source\na@example.com,Email', false],
])('in %j, having left is %s', async (text, hasLeft) =>
  expect(await read(text)).toEqual([['a@example.com', '', hasLeft]]),
);

test.each([
  ['Prénom;Nom', 'Jean;Jeanneret', 'Jean Jeanneret'],
  ['Vorname;Name', 'Marie;Dupont', 'Marie Dupont'],
  ['Nombre;Apellidos', 'Ana;García López', 'Ana García López'],
  ['Nome;Sobrenome', 'Ana;Silva', 'Ana Silva'],
  ['Name;Surname', 'Martina;Martin', 'Martina Martin'],
  ['Vorname;Name', 'Marie;Marie Dupont', 'Marie Dupont'],
  ['Name;Last Name', '山田太郎;山田', '山田太郎'],
  ['First Name;Name', 'Bob;Robert Smith', 'Robert Smith'],
])('under %s, %s is %s', async (header, cells, name) =>
  expect(await read(`Email;${header}\na@example.com;${cells}`)).toEqual([['a@example.com', name, false]]),
);

test("addresses from a mail program's To field are read with their names", async () => {
  expect(await read('Zoë <zoe@example.com>, theo@example.com\nnobody')).toEqual([
    ['zoe@example.com', 'Zoë', false],
    ['theo@example.com', '', false],
    [undefined, '', false],
  ]);
});

test('a quoted cell may reach across the pieces that a long file is read in', async () => {
  const rows = Array.from({ length: 700 }, (_, index) => `fan${index}@example.com,"one\ntwo\nthree"`);
  expect(await read(['email,note', ...rows].join('\n'))).toHaveLength(700);
});

test.each(['name\nZoë', 'email,name\na@example.com,"Zoë', 'PK\x03\x04'])('%j is refused', (text) =>
  expect(read(text)).rejects.toMatchObject({ code: 'import_unreadable' }),
);

test('a name before an address is read, and a line that could be a typo is reported', async () => {
  const text = 'ana silva@example.org\nAna Silva ana@example.org\nbo@example.org ::: bo@work.example';
  expect(await readListFile(Buffer.from(text))).toMatchObject([
    { line: 1, email: undefined },
    { email: 'ana@example.org', name: 'Ana Silva' },
    { email: 'bo@example.org' },
  ]);
});
