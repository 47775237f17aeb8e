import { mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { generateX25519Identity, identityToRecipient } from 'age-encryption';
import { Client, logIn } from '../support/client';
import { useMailSite } from '../support/mail-site';
import { linkfold, Server } from '../support/server';
import { addTraffic, trafficEvent } from '../support/traffic';
import { eventually } from '../support/wait';

const home = mkdtempSync(join(tmpdir(), 'backups-'));
const [folder, keyFile] = [join(home, 'backups'), join(home, 'key.txt')];

const site = useMailSite(async () => {
  const key = await generateX25519Identity();
  writeFileSync(keyFile, `# created: today\n${key}\n`);
  return { BACKUP_DIR: folder, BACKUP_KEEP: 2, BACKUP_RECIPIENTS: await identityToRecipient(key) };
});
const { server } = site;
let operator;

beforeAll(async () => {
  operator = await site.newPage();
  await server.run('user', 'operator', operator.email);
});

const settled = () =>
  eventually(async () => {
    const state = await operator.owner.must('GET', '/api/admin/backups');
    expect(state.isDue).toBe(false);
    return state;
  });

async function backUp() {
  await operator.owner.must('POST', '/api/admin/backups');
  await server.runPeriodic('back-up');
  return settled();
}

test('a server backs up by itself, keeps the latest, and only the key opens one', async () => {
  const first = (await settled()).lastGood.file;
  await server.runPeriodic('back-up');
  expect(readdirSync(folder)).toEqual([first]);
  const forerunners = 'linkfold-zzzzzz-20200101T000000000Z.backup';
  for (const name of [forerunners, `${first}.copy`, `${first}.partial`]) writeFileSync(join(folder, name), '');
  await operator.owner.must('PATCH', '/api/admin/brand', { name: 'Zinefest' });
  const [second, third] = [(await backUp()).lastGood.file, (await backUp()).lastGood.file];
  expect(readdirSync(folder).sort()).toEqual([`${first}.copy`, second, third, forerunners]);

  const [path, damaged, wrongKey] = [join(folder, third), join(home, 'damaged'), join(home, 'wrong.txt')];
  const bytes = readFileSync(path);
  expect(bytes.toString('latin1', 0, 21)).toBe('age-encryption.org/v1');
  writeFileSync(damaged, bytes.subarray(0, -20));
  writeFileSync(wrongKey, await generateX25519Identity());
  const restored = await Server.start({ BACKUP_DIR: join(home, 'restored') });
  const backups = () => readdirSync(join(home, 'restored')).filter((name) => name.endsWith('.backup'));
  try {
    await eventually(() => expect(backups()).toHaveLength(1));
    for (const [args, message] of [
      [[path], /is encrypted. Name its private key/],
      [[path, '--key', wrongKey], /does not open this backup/],
      [[path, '--key', path], /holds no private key/],
      [[damaged, '--key', keyFile], /damaged/],
    ])
      expect(await restored.run('restore', ...args)).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
    expect(await restored.run('restore', path, '--key', keyFile)).toMatchObject({ code: 0 });
    expect((await (await logIn(restored, operator.email)).page()).links).toHaveLength(1);
    expect((await new Client(restored).must('GET', '/api/site')).branding.name).toBe('Zinefest');
    // The first was of the empty site.
    await eventually(async () => {
      await restored.runPeriodic('back-up');
      expect(backups()).toHaveLength(2);
    });
  } finally {
    await restored.dispose();
  }
});

test('when the last good one is too old, the console and one mail say so, and why', async () => {
  const warnings = () => site.smtp.mailTo(operator.email).filter(({ subject }) => subject.endsWith('no recent backup'));
  renameSync(folder, `${folder}.away`);
  writeFileSync(folder, '');
  expect(await backUp()).toMatchObject({ isTooOld: false, failure: { message: expect.stringMatching(/EEXIST/) } });

  await site.change('backupRuns', {}, { 'lastGood.at': new Date(Date.now() - 37 * 3_600_000) });
  await server.runPeriodic('watch-backups');
  await server.runPeriodic('watch-backups');
  await server.jobsDone();
  expect((await settled()).isTooOld).toBe(true);
  expect(warnings().map(({ text }) => text)).toEqual([expect.stringMatching(/37 hours old.*EEXIST/s)]);

  rmSync(folder);
  expect(await backUp()).toMatchObject({ isTooOld: false, failure: null });
});

test('a backup that could not be restored never gets its name, and costs no older one', async () => {
  const kept = readdirSync(folder);
  // No release could project it, so a restore would refuse the file.
  await addTraffic(server, operator.pageId, [trafficEvent(Date.now(), { type: 'Unheard' })]);
  expect((await backUp()).failure.message).toMatch(/Unheard/);
  expect(readdirSync(folder)).toEqual(kept);
});

test('a private key in place of a recipient is refused, and not repeated', async () => {
  const key = await generateX25519Identity();
  const { stderr } = await linkfold(['backup', 'x'], { BACKUP_RECIPIENTS: key });
  expect([stderr.includes('BACKUP_RECIPIENTS must be public keys'), stderr.includes(key)]).toEqual([true, false]);
});
