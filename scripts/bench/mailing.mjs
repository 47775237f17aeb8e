// A mailing to 50,000 readers through a local SMTP server, beside a visitor and someone who signs in by mail.
import { setTimeout } from 'node:timers/promises';
import { SMTPServer } from 'smtp-server';
import { listenOnFreePort } from '../lib/free-port.mjs';
import { figure, median, percentile, result, timeOf } from './figures.mjs';
import { peakMemory } from './processes.mjs';
import { OWNER, Site } from './site.mjs';
import { fetchPage } from './visitor.mjs';

const READERS = 50_000;
const PER_SECOND = 100;

/** @param {string} databaseUrl */
export async function benchMailing(databaseUrl) {
  /** @type {Map<string, number>} */
  const received = new Map();
  const smtp = new SMTPServer({
    disabledCommands: ['STARTTLS', 'AUTH'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onData(stream, { envelope }, done) {
      for (const { address } of envelope.rcptTo) received.set(address, (received.get(address) ?? 0) + 1);
      stream.resume().on('end', () => done());
    },
  });
  const port = await listenOnFreePort(smtp);
  const settings = {
    SMTP_URL: `smtp://127.0.0.1:${port}`,
    MAIL_FROM: 'links@example.com',
    MAILING_RATE: String(PER_SECOND),
  };
  const site = await Site.start(databaseUrl, { settings });

  /** The waits for a page every 20 ms, and for a sign-in mail every 3 s. @param {() => boolean} goesOn */
  async function waitsWhile(goesOn) {
    /** @type {[number[], number[]]} */
    const [pages, mails] = [[], []];
    const visit = async () => {
      for (; goesOn(); await setTimeout(20)) pages.push(await timeOf(() => fetchPage(`${site.url}/u/creator`)));
    };
    async function signIn() {
      const before = received.get(OWNER.email);
      const asked = site.api('POST', 'auth/otp', { email: OWNER.email });
      while (received.get(OWNER.email) === before) await setTimeout(5);
      return { asked };
    }
    const visiting = visit();
    for (; goesOn(); await setTimeout(3000)) mails.push(await timeOf(signIn));
    await visiting;
    return { page: median(pages), pageP99: percentile(pages, 0.99), mail: percentile(mails, 1) };
  }

  try {
    await site.stores.db
      .collection('accounts')
      .updateOne({}, { $set: { isOperator: true }, $unset: { isUnconfirmed: true } });
    await site.api('POST', 'links', { title: 'Prints', url: 'https://prints.example' });
    await site.api('PATCH', 'page', { isPublished: true });
    const list = Buffer.from(Array.from({ length: READERS }, (_, n) => `fan${n}@example.com`).join('\n'));
    const importMs = await timeOf(() => site.api('POST', 'subscribers/import?consent=Invented&apply=true', list));
    result('Importing 50,000 addresses, s', importMs / 1000, {});
    // So that the import's peak does not hide the mailing's.
    await site.restart();

    const idleUntil = Date.now() + 10_000;
    const idle = await waitsWhile(() => Date.now() < idleUntil);
    const [memory, start] = [peakMemory(site.process.pid), performance.now()];
    const { id } = await site.api('POST', 'mailings', { subject: 'New single', text: 'Out **now**. '.repeat(200) });
    await site.api('POST', `mailings/${id}/send`, {});
    const busy = await waitsWhile(() => received.size <= READERS);
    const seconds = (performance.now() - start) / 1000;
    const doubled = [...received].filter(([address, count]) => address !== OWNER.email && count > 1).length;

    result(
      'A mailing to 50,000: more memory, MB',
      peakMemory(site.process.pid) - memory,
      { most: 100 },
      `from ${figure(memory)}`,
    );
    result(
      `… mails a second, paced at ${PER_SECOND}`,
      READERS / seconds,
      { most: PER_SECOND },
      `${doubled} sent twice`,
    );
    const pageWaits = `${figure(busy.page)} and ${figure(idle.page)} ms; p99 ${figure(busy.pageP99)} and ${figure(idle.pageP99)}`;
    result("… a page's median wait, × idle", busy.page / idle.page, { most: 2 }, pageWaits);
    result('… the slowest sign-in mail, ms', busy.mail, { most: 2000 }, `${figure(idle.mail)} when idle`);
  } finally {
    await site.stop();
    smtp.close();
  }
}
