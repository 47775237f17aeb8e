import { addEveryKind, PDF } from '../support/blocks';
import { publishedPage, signUp } from '../support/client';
import { linktreePage, workbook } from '../support/import-files';
import { richPage } from '../support/site';
import { useServer } from '../support/use-server';
import { times } from '../support/wait';

const server = useServer();

const send = (owner, file, query = '?apply=true') => owner.must('POST', `/api/import${query}`, file);

test('a preview changes nothing; applying is one undoable event that deletes nothing; a repeat adds nothing', async () => {
  const { owner, link } = await publishedPage(server);
  const before = await owner.page();
  const preview = await send(owner, linktreePage(), '');
  expect(preview).toMatchObject({
    profile: { displayName: 'The Band', bio: 'Slow synths' },
    takes: ['bio'],
    keeps: ['displayName'],
    skipped: [{ entry: 'Tip jar' }],
  });
  expect(await owner.page()).toEqual(before);

  const answers = await Promise.all(times(3, () => send(owner, linktreePage())));
  expect(answers.map(({ blocks }) => blocks.length).sort()).toEqual([0, 0, 6]);
  const after = await owner.page();
  expect(after).toMatchObject({ version: before.version + 1, displayName: before.displayName, bio: 'Slow synths' });
  expect(after.links.map(({ title }) => title)).toEqual([link, ...preview.links].map(({ title }) => title));
  expect((await owner.must('GET', '/api/history')).changes[0]).toMatchObject({
    origin: 'import',
    summary: 'Imported 4 links, 1 group, 1 heading, 4 social icons and the bio',
  });

  const { undoVersion } = answers.find(({ links }) => links.length > 0);
  expect(await owner.must('POST', '/api/history/restore', { version: undoVersion })).toMatchObject({
    bio: '',
    links: before.links,
    socialLinks: [],
  });
  await send(owner, linktreePage(), '?apply=true&profile=replace');
  expect(await owner.page()).toMatchObject({ displayName: 'The Band', blocks: { length: 7 } });
});

test('our own export moves a whole page, with its blocks, pictures and files', async () => {
  const { owner } = await richPage(server);
  await addEveryKind(owner);
  const moved = await signUp(server);
  await send(moved, (await owner.get('/api/account/export')).bytes);
  const portable = async (client) => {
    const { bio, pictureId, theme, blocks, socialLinks, language, header, headerPictureId } = await client.page();
    const json = JSON.stringify(
      { bio, pictureId, theme, blocks, socialLinks, language, header, headerPictureId },
      (name, value) => (/^(id|clicks|\w+At)$/.test(name) ? undefined : value),
    );
    return JSON.parse(json.replace(/"([\da-f-]{24,36}|shop|more)"/g, '"id"'));
  };
  expect(await portable(moved)).toEqual(await portable(owner));
  const { username, blocks } = await moved.publish();
  const { id } = blocks.find(({ kind }) => kind === 'file');
  expect((await moved.get(`/u/${username}/files/${id}.pdf`)).bytes).toEqual(PDF);
});

test('a picture that cannot be had is reported, and its link still arrives', async () => {
  const links = [{ title: 'A', url: 'https://a.example', thumbnail: 'https://a.example/a.png' }];
  const answer = await send(await signUp(server), linktreePage({ links }));
  expect(answer.links).toMatchObject([{ title: 'A', thumbnailId: null }]);
  expect(answer.adjusted).toContainEqual({ entry: 'A · https://a.example', reason: 'The picture could not be copied' });
});

test('the preview asks about a column, and applying goes by the answer', async () => {
  const owner = await signUp(server);
  const file = workbook({
    Links: {
      rows: [
        ['Title', 'URL', 'Done'],
        ['A', 'a.example', true],
        ['B', 'b.example', false],
      ],
    },
  });
  expect(await send(owner, file, '')).toMatchObject({
    questions: [{ id: 'column:3', text: 'What is column “Done”?', answer: 'undecided' }],
    links: [{ isActive: false }, { isActive: false }],
  });
  await send(owner, file, `?apply=true&answers=${encodeURIComponent('{"column:3":"visible"}')}`);
  expect((await owner.page()).links).toMatchObject([
    { title: 'A', isActive: true },
    { title: 'B', isActive: false },
  ]);
  expect((await owner.post('/api/import?answers=visible', file)).body).toMatchObject({
    statusCode: 400,
    code: 'answer_invalid',
  });
});

test('10 MB of empty rows are read within the memory limit', async () => {
  const file = Buffer.from(`title,url\r\nA,a.example\r\n${',\r\n'.repeat(3_490_000)}`);
  expect(await send(await signUp(server), file, '')).toMatchObject({ links: [{ title: 'A' }], skipped: [] });
});

test('a file that exhausts its reader is refused, and the server goes on', async () => {
  const owner = await signUp(server);
  // Each entity adds a piece to the attribute. That fills the heap quickly, long before the time limit.
  const { body } = await owner.post('/api/import', Buffer.from(`<html><a href="${'-&lt'.repeat(2_600_000)}">`));
  expect(body).toMatchObject({ statusCode: 400, message: expect.stringContaining('too much memory') });
  expect((await send(owner, Buffer.from('a.example'), '')).links).toHaveLength(1);
});

test('an unreadable or oversized file changes nothing', async () => {
  const owner = await signUp(server);
  const refusal = async (file) => (await owner.post('/api/import?apply=true', file)).body;
  expect(await refusal(Buffer.from('%PDF-1.7'))).toMatchObject({ statusCode: 400, code: 'import_unreadable' });
  expect(await refusal(Buffer.alloc(10 * 1024 * 1024 + 1))).toMatchObject({
    statusCode: 413,
    message: expect.stringContaining('10 MB'),
  });
  expect((await owner.page()).version).toBe(1);
});
