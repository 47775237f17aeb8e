import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { publishedPage } from '../support/client';
import { newDatabaseUrl } from '../support/database';
import { useEmbedded } from '../support/embedded';
import { linkfold } from '../support/server';
import { useServer } from '../support/use-server';

const server = useServer();
const { newFolder } = useEmbedded();

/** Has vobject read and validate a file as `it`, and gives the value of a Python expression. */
function readWithVobject(input, expression) {
  const script = `import json, sys, vobject
it = vobject.readOne(sys.stdin.buffer.read().decode(), validate=True)
print(json.dumps(${expression}, default=str))`;
  return JSON.parse(`${execFileSync('/usr/bin/python3', ['-c', script], { input })}`);
}

/** Long enough to be folded inside a character, with all that has to be escaped. */
const AWKWARD = `Night, Drive; a\\b ${'音楽🎧'.repeat(12)}`;

test('vobject reads a contact card as it was typed', async () => {
  const { owner, visitor, path } = await publishedPage(server);
  const card = { givenName: 'Zoë', familyName: 'Ray; Jr.', organization: AWKWARD, city: 'Oslo, Øst' };
  await owner.must('POST', '/api/blocks', { id: 'card', kind: 'contact', ...card, phone: '+44 (0)20 7946 0000' });
  const { bytes } = await visitor.get(`${path}/contacts/card.vcf`);
  expect(
    readWithVobject(bytes, '[it.n.value.given, it.n.value.family, it.org.value[0], it.adr.value.city, it.tel.value]'),
  ).toEqual([...Object.values(card), '+442079460000']);
});

test('vobject reads a date with a time, and one of a whole day', async () => {
  const { owner, visitor, path } = await publishedPage(server);
  const date = { day: '2100-03-05', place: 'Oslo', venue: AWKWARD, url: 'https://tickets.example/?a=1,2;b' };
  const dates = [
    { id: 'evening', ...date, time: '20:00' },
    { id: 'day', ...date },
  ];
  await owner.must('POST', '/api/blocks', { id: 'tour', kind: 'dates', title: 'On tour', dates });
  const read = async (id) =>
    readWithVobject(
      (await visitor.get(`${path}/dates/tour/${id}.ics`)).bytes,
      '[getattr(it.vevent, name).value for name in ("dtstart", "duration", "location")]',
    );
  expect(await read('evening')).toEqual(['2100-03-05 20:00:00', '2:00:00', `${AWKWARD}, Oslo`]);
  expect(await read('day')).toEqual(['2100-03-05', '1 day, 0:00:00', `${AWKWARD}, Oslo`]);
});

test("age opens a backup with a key from age-keygen, and Linkfold restores age's own file", async () => {
  const { owner } = await publishedPage(server);
  const [key, ours, theirs] = ['key.txt', 'ours.age', 'theirs.age'].map((name) => join(newFolder(), name));
  execFileSync('age-keygen', ['-o', key], { stdio: 'ignore' });
  const BACKUP_RECIPIENTS = `${execFileSync('age-keygen', ['-y', key])}`.trim();
  expect(await linkfold(['backup', ours], { ...server.settings, BACKUP_RECIPIENTS })).toMatchObject({ code: 0 });
  const input = execFileSync('age', ['--decrypt', '-i', key, ours]);
  expect(`${gunzipSync(input)}`).toContain(owner.user.email);

  execFileSync('age', ['-r', BACKUP_RECIPIENTS, '-o', theirs], { input });
  expect(await linkfold(['restore', theirs, '--key', key], { MONGODB_URL: newDatabaseUrl() })).toMatchObject({
    code: 0,
  });
});
