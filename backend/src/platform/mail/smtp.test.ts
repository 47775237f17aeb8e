import { once } from 'node:events';
import { createServer } from 'node:net';
import { startSmtp } from '@test/support/smtp';
import { sendBySmtp } from './smtp';

let smtp;
beforeAll(async () => (smtp = await startSmtp()));
afterAll(() => smtp.close());

const mailerAt = (publicUrl, smtpUrl = smtp.settings.SMTP_URL) => ({
  send: (mail, signal = new AbortController().signal) =>
    sendBySmtp({ publicUrl, smtpUrl, mailFrom: 'links@example.com' }, mail, signal),
});
const mailTo = (to) => ({ to, subject: 'Hello', text: 'Hello' });

test("it greets with the site's host, unless SMTP_URL names another", async () => {
  const greetingOf = async ([publicUrl, query = ''], n) => {
    await mailerAt(publicUrl, smtp.settings.SMTP_URL + query).send(mailTo(`${n}@example.com`));
    return smtp.mailTo(`${n}@example.com`)[0].greeting;
  };
  const sites = [
    ['https://links.example:8443/bio'],
    ['http://192.0.2.7'],
    ['http://[2001:db8::7]'],
    ['https://links.example', '?name=out.example'],
  ];
  expect(await Promise.all(sites.map(greetingOf))).toEqual([
    'links.example',
    '[192.0.2.7]',
    '[ipv6:2001:db8::7]',
    'out.example',
  ]);
});

test.each([
  ['550 5.1.1 No such user', 'mail_refused', true],
  ['550 Mailbox unavailable', 'mail_refused', true],
  ['554 5.7.1 Relay access denied', 'mail_failed', true],
  ['530 5.7.0 Authentication required', 'mail_failed', false],
  ['450 4.2.0 Greylisted', 'mail_failed', false],
])('the reply %j to a recipient is %s', async (reply, code, isFinal) => {
  smtp.replies.set('fan@example.com', reply);
  const sending = mailerAt('https://links.example').send(mailTo('fan@example.com'));
  await expect(sending).rejects.toMatchObject({ message: reply, details: { code, isFinal } });
});

test("a wrong SMTP password is the site's fault, and worth another try", async () => {
  const mailer = mailerAt('https://links.example', smtp.settings.SMTP_URL.replace('p%40ss', 'wrong'));
  await expect(mailer.send(mailTo('ok@example.com'))).rejects.toMatchObject({
    details: { code: 'mail_failed', isFinal: false },
  });
});

test('a server that never greets fails the mail, to be tried again', async () => {
  const silent = createServer().listen(0, '127.0.0.1');
  await once(silent, 'listening');
  // Shortened, to show that this one limit also ends the wait for the greeting.
  const mailer = mailerAt('https://links.example', `smtp://127.0.0.1:${silent.address().port}?connectionTimeout=100`);
  const outcome = await mailer.send(mailTo('fan@example.com')).catch((error) => error);
  silent.close();
  expect(outcome).toMatchObject({ details: { code: 'mail_failed', isFinal: false } });
});

test('the reason for a failure names no address', async () => {
  smtp.replies.set('fan@example.com', '550 5.1.1 <fan@example.com>: unknown');
  await expect(mailerAt('https://links.example').send(mailTo('fan@example.com'))).rejects.toThrow(
    '550 5.1.1 <…>: unknown',
  );
});

test('a stop does not wait for a slow final reply', async () => {
  const release = smtp.hold();
  const sending = mailerAt('https://links.example').send(mailTo('slow@example.com'), AbortSignal.timeout(300));
  await expect(sending).rejects.toMatchObject({ details: { isFinal: false } });
  release();
});
