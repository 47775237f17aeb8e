import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { agencyWith, colleagueOf, settled, startPromotion, titlesOn, workspaceOf } from '../support/agency';
import { Client, logIn } from '../support/client';
import { Server } from '../support/server';
import { on } from '../support/team';
import { asSoonAs, eventually, times } from '../support/wait';

test('a promotion on 30 pages goes through kill -9 with nothing doubled, and a restored one still ends', async () => {
  const [server, restored] = [await Server.start(), await Server.start()];
  try {
    const { owner, pages, pageIds } = await agencyWith(server, 30);
    const workspace = await workspaceOf(owner, pageIds);
    const editor = await colleagueOf(owner, workspace, 'editor');
    const { token } = await owner.must('POST', `${workspace.path}/invitations`, { role: 'analyst' });
    const pending = await server.withDatabase(async (db) => {
      const count = () => db.collection('placements').countDocuments({ shownFrom: { $exists: false } });
      await startPromotion(editor, pageIds, { endAt: '2100-01-01' });
      await asSoonAs(async () => expect(await count()).toBeLessThan(30));
      await server.stop('SIGKILL');
      // As if every page that had been changed was yet to be ticked off.
      await db.collection('placements').updateMany({}, { $set: { dueAt: new Date() } });
      return count();
    });
    expect(pending).toBeGreaterThan(0);

    await server.retryJobs();
    await server.start();
    const [{ id }] = await owner.must('GET', '/api/promotions');
    expect((await settled(owner, id)).pages).toMatchObject(times(30, () => ({ state: 'showing' })));
    const versionsOf = (clients) => Promise.all(clients.map(async (page) => (await page.page()).version));
    expect(await versionsOf(pages)).toEqual(times(30, () => 4));

    const backup = join(mkdtempSync(join(tmpdir(), 'promotion-')), 'site.backup');
    await server.run('backup', backup);
    expect(await restored.run('restore', backup)).toMatchObject({ code: 0 });
    await restored.runPeriodic('resume-promotions');
    const again = await logIn(restored, editor.user.email);
    const there = pageIds.map((pageId) => on(again, pageId));
    await settled(again, id);
    expect(await versionsOf(there)).toEqual(times(30, () => 4));
    expect((await new Client(restored).must('POST', '/api/invitations/check', { token })).displayName).toBe(
      'North Agency',
    );

    await restored.withDatabase((db) => db.collection('promotions').updateOne({}, { $set: { endAt: new Date() } }));
    await restored.retryJobs();
    // One page at a time, as asking for all 30 again and again would starve their jobs.
    for (const page of there) await eventually(async () => expect(await titlesOn(page)).toEqual(['Prints']));
    expect(await restored.run('replay', '--verify')).toMatchObject({ code: 0 });
  } finally {
    await Promise.all([server.dispose(), restored.dispose()]);
  }
}, 240_000);
