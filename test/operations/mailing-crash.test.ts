import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expectMailing, importList, startMailing } from '../support/audience';
import { logIn } from '../support/client';
import { confirmedPage } from '../support/mail-site';
import { Server } from '../support/server';
import { startSmtp } from '../support/smtp';
import { asSoonAs, times } from '../support/wait';

test('after kill -9 nobody is missed, a repeat has the same Message-ID, and a restore sends nothing again', async () => {
  const smtp = await startSmtp();
  const settings = { ...smtp.settings, MAILING_RATE: 1000 };
  const [server, restored] = [await Server.start(settings), await Server.start(settings)];
  try {
    const { owner, email } = await confirmedPage(server, smtp);
    await server.run('user', 'operator', email);
    const fans = times(80, (index) => `fan${index}@example.com`);
    await importList(owner, fans.join('\n'));
    const later = await startMailing(owner, {}, { at: '2100-01-01T09:00' });
    const id = await startMailing(owner);
    await asSoonAs(() => expect(fans.flatMap(smtp.mailTo).length).toBeGreaterThan(0));
    const release = smtp.hold();
    const backup = join(mkdtempSync(join(tmpdir(), 'mailing-')), 'site.backup');
    await server.run('backup', backup);
    await server.stop('SIGKILL');
    release();
    expect(fans.filter((fan) => smtp.mailTo(fan).length === 0).length).toBeGreaterThan(0);

    await server.retryJobs({ claim: { $exists: true } });
    await server.start();
    await expectMailing(owner, id, { status: 'sent', sent: 80 });
    const mails = fans.map(smtp.mailTo);
    expect(mails.map((copies) => new Set(copies.map(({ messageId }) => messageId)).size)).toEqual(fans.map(() => 1));
    expect(new Set(mails.flat().map(({ messageId }) => messageId)).size).toBe(80);
    // Those that the mail server was holding, which are as many as are in flight at once.
    expect(mails.flat().length).toBeGreaterThan(80);
    expect(mails.flat().length).toBeLessThanOrEqual(80 + 20);

    expect(await restored.run('restore', backup)).toMatchObject({ code: 0 });
    await restored.caughtUp();
    const again = await logIn(restored, email);
    await expectMailing(again, id, { status: 'cancelled', stoppedBy: 'restore' });
    await expectMailing(again, later, { status: 'draft', stoppedBy: 'restore' });
    await restored.jobsDone();
    expect(fans.flatMap(smtp.mailTo)).toHaveLength(mails.flat().length);
  } finally {
    await Promise.all([server.dispose(), restored.dispose()]);
    await smtp.close();
  }
});
