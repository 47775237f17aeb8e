import { readdirSync } from 'node:fs';
import { Client, logIn, publishedPage, signUp } from '../support/client';
import { newDatabaseUrl } from '../support/database';
import { useEmbedded } from '../support/embedded';
import { testInFull } from '../support/full';
import { launch, linkfold } from '../support/server';
import { useServer } from '../support/use-server';
import { asSoonAs, eventually } from '../support/wait';

const server = useServer();
const embedded = useEmbedded();
const passwordIn = ({ stdout }) => /^Password: (\S+)$/m.exec(stdout)[1];

async function expectSamples(site, demo) {
  const creator = await logIn(site, 'sample_musician@example.com', passwordIn(demo));
  expect(await creator.page()).toMatchObject({ isSample: true, isPublished: true });
  expect((await creator.stats()).viewsThisMonth).toBeGreaterThan(500);
  expect((await creator.get('/u/sample_musician')).body).toMatch(/noindex.*Sample page of an invented creator/s);
}

testInFull(
  'the demo creates an installation',
  async () => {
    const DATA_DIR = embedded.newFolder();
    const demo = await linkfold(['demo'], { DATA_DIR });
    expect(demo).toMatchObject({ code: 0, stderr: `Using the installation at ${DATA_DIR}\n` });

    await expectSamples(await embedded.start(DATA_DIR), demo);
  },
  120_000,
);

test('beside a running server it adds marked samples, spares real accounts, stays out of the totals, and adds nothing twice', async () => {
  const real = await signUp(server, { username: 'sample_coach' });
  const { visitor, pageId, link } = await publishedPage(server);
  await visitor.track(pageId, { type: 'click', linkId: link.id });

  const first = await server.run('demo');
  expect(first.stderr).toContain('sample_coach was left out: That username is already taken');
  await expectSamples(server, first);
  const { totalViews } = await (await logIn(server, 'sample_studio@example.com', passwordIn(first))).stats();
  const again = await logIn(server, 'sample_studio@example.com', passwordIn(await server.run('demo')));

  expect((await again.stats()).totalViews).toBe(totalViews);
  const { sentences } = await again.must('GET', '/api/analytics/explain?range=week');
  expect(sentences.map(({ text }) => text).join(' ')).toMatch(/^Clicks fell by \d+\. Instagram sent \d+ fewer visits/);
  expect((await real.page()).version).toBe(1);
  await eventually(async () =>
    expect((await new Client(server).get('/api/site/totals')).body).toEqual({ pages: 1, links: 1, clicks: 1 }),
  );
});

test('Ctrl+C ends it before the next sample', async () => {
  const { child, output, ended } = launch(['demo'], { MONGODB_URL: newDatabaseUrl() });
  await asSoonAs(() => expect(output.stderr).toContain('Using the installation'));
  child.kill('SIGINT');
  expect(await ended).toMatchObject({ code: 130, stdout: '' });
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
