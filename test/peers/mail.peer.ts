import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import PostalMime from 'postal-mime';
import { expectMailing, importList, pathOf, startMailing } from '../support/audience';
import { Client, newAccount } from '../support/client';
import { startDns } from '../support/dns';
import { useEmbedded } from '../support/embedded';
import { Server } from '../support/server';
import { tokenIn } from '../support/smtp';
import { eventually } from '../support/wait';
import { useCleanUp } from './support/clean-up';
import { startPostfix } from './support/postfix';

const { newFolder } = useEmbedded();
const later = useCleanUp();

test('Postfix takes, puts off and refuses our mail, and OpenDKIM accepts what it delivers', async () => {
  const [folder, postfix, dns] = [newFolder(), await startPostfix(['mira', 'ida', 'jo']), await startDns()];
  later(postfix.stop, dns.stop);
  const DKIM_KEY_FILE = join(folder, 'dkim.pem');
  execFileSync('openssl', ['genrsa', '-out', DKIM_KEY_FILE, '2048'], { stdio: 'ignore' });
  const settings = { SMTP_URL: postfix.url, MAIL_FROM: 'links@site.test', DKIM_KEY_FILE, ...dns.settings };
  const server = await Server.start(settings);
  later(() => server.dispose());
  const firstTo = (name) => eventually(() => PostalMime.parse(readFileSync(postfix.mailbox(name)[0])));

  const owner = new Client(server);
  await owner.must('POST', '/api/auth/register', newAccount({ email: 'mira@fans.test', displayName: 'Mïra 音' }));
  await owner.signIn('/api/auth/confirm', { token: tokenIn(/^http\S+/m.exec((await firstTo('mira')).text)[0]) });
  await owner.addLink();
  await owner.publish();
  await server.run('user', 'operator', 'mira@fans.test');
  await importList(owner, 'ida@fans.test\njo@fans.test\ngone@fans.test\n');

  postfix.putOff('jo');
  const [subject, text] = ['Größer – 新曲 🎧', `.\nFrom the start  \n${'ö'.repeat(1200)}\n\n**Out now**`];
  const id = await startMailing(owner, { subject, text, legalLine: 'Mira, Oslo' });
  const mailing = await firstTo('ida');
  expect(mailing).toMatchObject({ subject, text: expect.stringContaining('ö'.repeat(1200)) });
  await eventually(() => expect(postfix.log()).toMatch(/450 4\.2\.0 <jo@fans\.test>/));
  await server.jobsDone();
  postfix.putOff();
  await server.retryJobs();
  await expectMailing(owner, id, { sent: 2, failed: 1 });
  expect((await firstTo('jo')).subject).toBe(subject);

  const unsubscribe = /<(http[^>]+)>/.exec(mailing.headers.find(({ key }) => key === 'list-unsubscribe').value)[1];
  const form = { 'content-type': 'application/x-www-form-urlencoded' };
  await new Client(server).post(pathOf(unsubscribe), 'List-Unsubscribe=One-Click', form);
  const { items } = await owner.must('GET', '/api/subscribers?status=subscribed');
  expect(items.map(({ email }) => email)).toEqual(['jo@fans.test']);

  // The verifier gets the record that the console tells the operator to publish.
  const [record] = /v=DKIM1;[^"]*p=[\w+/=]+/.exec(JSON.stringify(await owner.must('POST', '/api/admin/mail-check')));
  const [keys, config, changed] = ['keys', 'opendkim.conf', 'changed.eml'].map((name) => join(folder, name));
  writeFileSync(keys, `linkfold._domainkey.site.test ${record}\n`);
  writeFileSync(config, `Mode v\nTestPublicKeys ${keys}\n`);
  const verify = (file) => spawnSync('/usr/sbin/opendkim', ['-x', config, '-t', file]).output.join('');
  for (const file of ['mira', 'ida', 'jo'].flatMap(postfix.mailbox)) expect(verify(file)).toMatch(/succeeded/);
  writeFileSync(changed, `${readFileSync(postfix.mailbox('ida')[0])}`.replace('One-Click', 'Two-Click'));
  expect(verify(changed)).toMatch(/failed/);
}, 120_000);
