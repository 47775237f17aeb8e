import { noPage } from '@domain/page/page';
import { workbook } from '@test/support/import-files';
import { pairs, plan, shown } from '@test/support/plan-file';
import { planFile } from './plan-file';

const table = (header, first, second) => `${header}\nA;https://a.example;${first}\nB;https://b.example;${second}`;
const asked = async (file) => (await plan(file)).questions.map(({ text, answer }) => [text, answer]);

test.each([
  ['Titel;Adresse;Sichtbar', 'ja', 'nein'],
  ['Title;URL;Status', 'Live', 'Draft'],
  ['Title;URL;Published', 'TRUE', 'FALSE'],
  ['Título;Enlace;¿Activo?', 'Sí', 'No'],
  ['Название;Ссылка;Статус', 'да', 'нет'],
  ['name;link;is_hidden', '', 'x'],
  ['name;link;Hidden (y/n)', 'visible', 'hidden'],
  ['name;link;Archived', '0', '1'],
])('%s: %j shows and %j hides, without a question', async (header, first, second) => {
  expect(await plan(table(header, first, second))).toMatchObject({
    links: [
      { title: 'A', isActive: true, description: '' },
      { title: 'B', isActive: false, description: '' },
    ],
    questions: [],
  });
});

test.each([
  ['Title;URL;Stage', 'live', 'draft', ['A'], ['What is column “Stage”?', 'visible']],
  ['Title;URL;Notes', '', 'private', ['A'], ['What is column “Notes”?', 'hidden']],
  ['Title;URL;Látható', 'igen', 'nem', [], ['What is column “Látható”?', 'undecided']],
  ['', 'yes', 'no', [], ['What is column 3?', 'undecided']],
  ['Title;URL;Status', 'live', 'review', ['A'], ['What does “review” in column “Status” mean?', 'hide']],
  ['Title;URL;Show', 'x', '', ['A'], ['What does an empty cell in column “Show” mean?', 'hide']],
  ['Title;URL;Show', '', 'no', ['A'], ['What does an empty cell in column “Show” mean?', 'show']],
  ['Title;URL;Owner', 'Mira', 'Theo', ['A', 'B'], ['What is column “Owner”?', 'ignore']],
])('%s with %j and %j is asked about, and meanwhile shows %j', async (header, first, second, titles, question) => {
  const file = table(header, first, second);
  expect([await shown(file), await asked(file)]).toEqual([titles, [question]]);
});

test('answers decide, and one that is no choice is refused', async () => {
  const file = table('Title;URL;Stav', 'hotovo', 'koncept');
  expect(await shown(file, { 'column:3': 'visible' })).toEqual([]);
  expect(await shown(file, { 'column:3': 'visible', 'column:3:hotovo': 'show' })).toEqual(['A']);
  expect((await plan(file, { 'column:3': 'description' })).links[0].description).toBe('hotovo');
  await expect(plan(file, { 'column:3': 'constructor' })).rejects.toThrow('must be one of');
});

test('a header in an unknown language is still a header', async () => {
  const file = table('Cím;Hivatkozás;Látható', 'igen', 'nem');
  expect(await plan(file, { 'column:3': 'visible' })).toMatchObject({
    links: [
      { title: 'A', isActive: true },
      { title: 'B', isActive: false },
    ],
    questions: [{ text: 'What is column “Cím”?', answer: 'title' }, { examples: ['igen', 'nem'] }],
    skipped: [],
  });
});

test('one "draft" among other words hides its row', async () => {
  expect(await shown(`${table('Title;URL;Phase', 'done', 'draft')}\nC;https://c.example;next`)).toEqual(['A', 'C']);
});

test.each([
  ['Price', '$5', '$5'],
  ['PRECIO', '0', '0'],
  ['Price ($)', '5.50', '$5.50'],
  ['Preis in CHF', '12,50', '12,50 CHF'],
  ['Price (R$)', '50', 'R$50'],
  ['Price CA$', '50', 'CA$50'],
  ['PRICE$', '50', '$50'],
  ['Price (incl. VAT)', '50', '50'],
  ['Price (RRP)', '50', '50'],
  ['Prix €', 'gratuit', 'gratuit'],
])('%s with %j is the price %j', async (header, cell, price) => {
  expect(await plan(table(`Title;URL;${header}`, cell, ''))).toMatchObject({
    blocks: [{ price, isActive: true }, { price: '' }],
    questions: [],
    adjusted: [],
  });
});

test('counts and positions hide nothing', async () => {
  const file = ',Title,URL,Clicks\n0,A,https://a.example,0\n1,B,https://b.example,1';
  expect([await shown(file), await asked(file)]).toEqual([['A', 'B'], []]);
});

test('empty rows, as Excel leaves them, count for nothing', async () => {
  expect(await pairs(`title,url\nA,a.example\n${',\r\n"",""\r\n'.repeat(20_000)}`)).toEqual([
    ['A', 'https://a.example'],
  ]);
});

describe('a file that is not in Unicode', () => {
  const csv = (hex) =>
    Buffer.concat([Buffer.from('title,url\n'), Buffer.from(hex, 'hex'), Buffer.from(',https://a.example/album')]);

  test.each([
    ['Новый альбом', 'cdeee2fbe920e0ebfce1eeec'],
    ['Новый альбом', 'eecfd7d9ca20c1ccd8c2cfcd'],
    ['新しいアルバム', '905682b582a28341838b836f8380'],
    ['Größe', '4772f6df65'],
    ['São João', '53e36f204a6fe36f'],
  ])('%s is read right', async (title, hex) => expect((await pairs(csv(hex)))[0][0]).toBe(title));

  test('is shown in each alphabet, to choose from', async () => {
    const file = csv('c1e8ebe5f2fb');
    expect((await plan(file)).questions[0].choices).toContainEqual({
      value: 'windows-1251',
      label: 'Билеты (Cyrillic)',
    });
    expect((await pairs(file, { encoding: 'windows-1251' }))[0][0]).toBe('Билеты');
  });

  test('is never taken for one that is, however much of it is English', async () => {
    const file = `title,url,notes\nCafé,https://a.example,${'the thing and the other '.repeat(8)}`;
    expect(await plan(file)).toMatchObject({ links: [{ title: 'Café' }], questions: [] });
  });
});

describe('a workbook', () => {
  test('is read like a CSV, and its hidden rows stay hidden', async () => {
    const rows = [
      ['My links'],
      [],
      ['Title', 'URL', 'Visible'],
      [1989, 'a.example', true],
      ['B', 'b.example', false],
      ['C', 'c.example', true],
    ];
    const { links } = await plan(workbook({ Links: { rows, hiddenRows: [6] } }));
    expect(links.map(({ title, isActive }) => [title, isActive])).toEqual([
      ['1989', true],
      ['B', false],
      ['C', false],
    ]);
  });

  test('gives dates, times and prices as people read them', async () => {
    const rows = [
      ['Title', 'URL', 'Price'],
      [[46460, 'dd/mm/yy'], 'a.example', [12.5, '[$€]#,##0.00']],
      [[46460.8333333333, 'dd/mm/yy hh:mm'], 'b.example', [1200, '#,##0\\ "kr"']],
      [[0.8125, 'hh:mm'], 'c.example', 0.1 + 0.2],
    ];
    const file = workbook({ Links: { rows }, Notes: { rows: [['Call Theo']] } });
    expect(await plan(file)).toMatchObject({
      blocks: [
        { title: 'March 14, 2027', price: '€12.50' },
        { title: expect.stringMatching(/^March 14, 2027.+8:00\sPM$/), price: '1,200 kr' },
        { title: expect.stringMatching(/^7:30\sPM$/), price: '0.3' },
      ],
      questions: [],
      adjusted: [{ entry: 'Sheet “Notes”' }],
    });
    const page = { ...noPage, language: 'de' };
    expect((await planFile(file, { page, answers: {}, replacesProfile: false })).plan.blocks[0]).toMatchObject({
      title: '14. März 2027',
      price: '€12,50',
    });
  });

  test('may have a million empty rows', async () => {
    const empty = `<row r="2"><c r="A2" s="1"/></row>${'<row/>'.repeat(1_000_000)}`;
    const file = workbook({ Links: { rows: [['A', 'a.example'], empty, ['B', 'b.example']], hiddenRows: [3] } });
    expect((await plan(file)).links).toMatchObject([
      { title: 'A', isActive: true },
      { title: 'B', isActive: false },
    ]);
  });

  test('gives the addresses behind its text', async () => {
    const formula =
      '<row r="3"><c r="A3" t="str"><f>HYPERLINK("https://b.example/?a&amp;b","Tour")</f><v>Tour</v></c></row>';
    const file = workbook({ Links: { rows: [['Link'], ['Shop'], formula], hyperlinks: { A2: 'https://a.example' } } });
    expect(await pairs(file)).toEqual([
      ['Shop', 'https://a.example'],
      ['Tour', 'https://b.example/?a&b'],
    ]);
  });

  test('with several sheets of links asks which', async () => {
    const sheet = (title, state = 'visible') => ({ rows: [[title, 'https://a.example']], state });
    const file = workbook({
      Notes: { rows: [['Hi']] },
      Old: sheet('Old', 'hidden'),
      Now: sheet('Now'),
      Next: sheet('Next'),
    });
    expect((await plan(file)).questions[0].choices.map(({ label }) => label)).toEqual(['Old (hidden)', 'Now', 'Next']);
    expect([await shown(file), await shown(file, { sheet: 'Next' }), await shown(file, { sheet: 'Old' })]).toEqual([
      ['Now'],
      ['Next'],
      [],
    ]);
  });

  test.each([
    ['<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>', 'too large to be a list'],
    ['<row r="999999999"> </row>', 'too large to be a list'],
    ['<row><c r="A2"><v>1</v></c><c r="A1"><v>1</v></c></row>', 'is damaged'],
    [' '.repeat(21 * 1024 * 1024), 'MB when unpacked'],
  ])('is refused with the cause (%#)', (xml, message) =>
    expect(plan(workbook({ Links: { rows: [xml] } }))).rejects.toThrow(message),
  );
});
