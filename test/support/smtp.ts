import assert from 'node:assert/strict';
import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import { eventually } from './wait';

/** A real SMTP server on loopback that asks for a password and keeps what it receives. */
export async function startSmtp() {
  const inbox = [];
  let held;
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 100,
    onConnect: (_session, done) => done(smtp.isRefusing ? new Error('Not now') : undefined),
    onAuth: ({ password }, _session, done) =>
      password === 'p@ss' ? done(null, { user: 'me' }) : done(new Error('No')),
    onRcptTo({ address }, _session, done) {
      const [, code, text] = /^(\d+) (.*)/.exec(smtp.replies.get(address) ?? '') ?? [];
      done(code ? Object.assign(new Error(text), { responseCode: Number(code) }) : undefined);
    },
    async onData(stream, { envelope, hostNameAppearsAs }, done) {
      const message = await buffer(stream).catch(() => undefined);
      // Its sender was killed half-way, and a mail server keeps nothing of such a mail.
      if (!message) return;
      await held;
      inbox.push({
        ...(await PostalMime.parse(message)),
        recipients: envelope.rcptTo.map(({ address }) => address),
        greeting: hostNameAppearsAs,
      });
      done();
    },
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  // A sender that is killed resets its connections.
  server.on('error', ({ code }) => assert.match(code, /^(ECONNRESET|EPIPE)$/));

  const smtp = {
    isRefusing: false,
    /** What it answers to a recipient instead of 250, such as '550 5.1.1 No such user'. */
    replies: new Map(),
    settings: {
      SMTP_URL: `smtp://me:p%40ss@127.0.0.1:${server.server.address().port}`,
      MAIL_FROM: 'Linkfold <links@example.com>',
    },
    mailTo: (address) => inbox.filter(({ recipients }) => recipients.includes(address)),
    lastLinkTo: (address) =>
      smtp
        .mailTo(address)
        .flatMap(({ text }) => /^http\S+/m.exec(text) ?? [])
        .at(-1),
    /** Does something that mails in the background, and gives that mail. An earlier step's security notice is not it. */
    async mailAfter(address, work) {
      const mails = () => smtp.mailTo(address).filter(({ subject }) => !subject.startsWith('Linkfold: '));
      const count = mails().length;
      await work();
      await eventually(() => assert.ok(mails().length > count, `No mail to ${address}`));
      return mails().at(-1);
    },
    /** Accepts no mail until the function that it gives is called. */
    hold() {
      let release;
      held = new Promise((resolve) => (release = resolve));
      return release;
    },
    close: () => new Promise((resolve) => server.close(resolve)),
  };
  return smtp;
}

export const tokenIn = (link) => new URLSearchParams(new URL(link).hash.slice(1)).get('token');
