import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { buffer, json } from 'node:stream/consumers';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import { listenOnFreePort } from '../lib/free-port.mjs';

/** @typedef {{ type: string, timestamp: string, data: { pageId: string, version?: number, email?: string } }} Message */
/** @typedef {Awaited<ReturnType<typeof startReceivers>>} Receivers */

/** The world outside: a mail server and a webhook's receiver, which keep all that they get, and a stand-in for Stripe. */
export async function startReceivers({ greylists = false } = {}) {
  const greylisted = new Set();
  /** @type {Map<string, string[]>} The first link of each mail, by its address. */
  const mails = new Map();
  /** @type {{ to: string, subject?: string, id?: string }[]} */
  const letters = [];
  const smtp = new SMTPServer({
    disabledCommands: ['STARTTLS', 'AUTH'],
    disableReverseLookup: true,
    closeTimeout: 100,
    // Puts off the first mail to one address in four.
    onRcptTo({ address }, _session, done) {
      const isPutOff = greylists && /^fan-[0-3]/.test(address) && !greylisted.has(address);
      if (isPutOff) greylisted.add(address);
      done(isPutOff ? Object.assign(new Error('Try again later'), { responseCode: 451 }) : undefined);
    },
    async onData(stream, { envelope }, done) {
      const whole = await buffer(stream).catch(() => undefined);
      if (!whole) return;
      const { text = '', subject, messageId } = await PostalMime.parse(whole);
      const link = /^http\S+/m.exec(text)?.[0] ?? '';
      for (const { address } of envelope.rcptTo) {
        mails.set(address, [...(mails.get(address) ?? []), link]);
        letters.push({ to: address, subject, id: messageId });
      }
      done();
    },
    // A killed server resets its connection.
  }).on('error', () => undefined);

  /** @type {(Message & { id: string, at: number })[]} */
  const posts = [];
  const http = createServer(async (request, response) => {
    const message = /** @type {Message | undefined} */ (await json(request).catch(() => undefined));
    if (message) posts.push({ ...message, id: String(request.headers['webhook-id']), at: Date.now() });
    response.end();
  });

  const [smtpPort, httpPort] = [await listenOnFreePort(smtp), await listenOnFreePort(http)];
  const { startStripe, STRIPE_KEY } = createRequire(import.meta.url)('../../test/support/stripe.cjs');
  const stripe = await startStripe();
  return {
    mails,
    letters,
    stripe,
    stripeKey: STRIPE_KEY,
    posts,
    webhookUrl: `http://127.0.0.1:${httpPort}/`,
    settings: { SMTP_URL: `smtp://127.0.0.1:${smtpPort}`, MAIL_FROM: 'links@example.com', STRIPE_API_URL: stripe.url },
    close: () => (smtp.close(), stripe.close(), http.close().closeAllConnections()),
  };
}
