import { readdirSync } from 'node:fs';
import { Client, logIn, publishedPage, signUp } from '../support/client';
import { newDatabaseUrl } from '../support/database';
import { useEmbedded } from '../support/embedded';
import { linkfold } from '../support/server';
import { useServer } from '../support/use-server';
import { eventually } from '../support/wait';

const server = useServer();
const embedded = useEmbedded();
const passwordIn = ({ stdout }) => /^Password: (\S+)$/m.exec(stdout)[1];

test('the demo creates an installation, whose creators sign in and are marked as samples', async () => {
  const DATA_DIR = embedded.newFolder();
  const demo = await linkfold(['demo'], { DATA_DIR });
  expect(demo).toMatchObject({ code: 0, stderr: `Using the installation at ${DATA_DIR}\n` });

  const own = await embedded.start(DATA_DIR);
  const creator = await logIn(own, 'sample_musician@example.com', passwordIn(demo));
  expect(await creator.page()).toMatchObject({ isSample: true, isPublished: true });
  expect((await creator.stats()).viewsThisMonth).toBeGreaterThan(500);
  expect((await creator.get('/u/sample_musician')).body).toMatch(/noindex.*Sample page of an invented creator/s);
}, 120_000);

test('beside a running server it spares real accounts, stays out of the totals, and adds nothing twice', async () => {
  const real = await signUp(server, { username: 'sample_coach' });
  const { visitor, pageId, link } = await publishedPage(server);
  await visitor.track(pageId, { type: 'click', linkId: link.id });

  const first = await server.run('demo');
  expect(first.stderr).toContain('sample_coach was left out: That username is already taken');
  const { totalViews } = await (await logIn(server, 'sample_studio@example.com', passwordIn(first))).stats();
  const again = await logIn(server, 'sample_studio@example.com', passwordIn(await server.run('demo')));

  expect((await again.stats()).totalViews).toBe(totalViews);
  expect((await real.page()).version).toBe(1);
  await eventually(async () =>
    expect((await new Client(server).get('/api/site/totals')).body).toEqual({ pages: 1, links: 1, clicks: 1 }),
  );
});

test('other commands create no installation', async () => {
  const folder = embedded.newFolder();
  for (const settings of [{}, { MONGODB_URL: newDatabaseUrl() }]) {
    const { code, stderr } = await linkfold(['user', 'reset-link', 'mira'], settings, folder);
    expect({ code, stderr }).toEqual({
      code: 1,
      stderr: expect.stringContaining('There is no Linkfold installation at'),
    });
  }
  expect(readdirSync(folder)).toEqual([]);
});
