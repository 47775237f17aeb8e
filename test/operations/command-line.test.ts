import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { version } from '../../package.json';
import { publishedPage } from '../support/client';
import { newDatabaseUrl } from '../support/database';
import { useEmbedded } from '../support/embedded';
import { freePort, launch, linkfold } from '../support/server';
import { useServer } from '../support/use-server';
import { eventually, times } from '../support/wait';

const server = useServer();
const { newFolder } = useEmbedded();

test('--version and --help answer, and create nothing', async () => {
  const folder = newFolder();
  expect(await linkfold(['--version'], {}, folder)).toMatchObject({ code: 0, stdout: `${version}\n` });
  expect((await linkfold(['--help'], {}, folder)).stdout).toMatch(/start\s+serve the app.*DATA_DIR/s);
  expect(existsSync(join(folder, 'data'))).toBe(false);
});

test('a misspelt command does not start the server', async () => {
  expect(await linkfold(['strat'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("unknown command 'strat'"),
  });
});

test('bad settings are all named, without a stack trace', async () => {
  expect(await linkfold([], { PORT: 'eighty', RATE_LIMITS: 'maybe' })).toEqual({
    code: 1,
    stdout: '',
    stderr: 'PORT must be a whole number from 1 to 65535, not "eighty".\nRATE_LIMITS must be on or off, not "maybe".\n',
  });
});

test('a taken port is named before anything is created', async () => {
  const folder = newFolder();
  const { PORT } = server.settings;
  expect(await linkfold(['start'], { PORT }, folder)).toMatchObject({
    code: 1,
    stderr: `Port ${PORT} is already in use. Stop the program that uses it, or set PORT to another.\n`,
  });
  expect(existsSync(join(folder, 'data'))).toBe(false);
});

test('an unreachable database is named, and its password is not', async () => {
  const MONGODB_URL = `mongodb://me:hunter2@127.0.0.1:${await freePort()}/x`;
  const { code, stderr } = await linkfold([], { PORT: await freePort(), MONGODB_URL });
  expect(code).toBe(1);
  expect(stderr).toMatch(/MongoDB at mongodb:\/\/127\.0\.0\.1:\d+\/x cannot be used/);
  expect(stderr).not.toMatch(/hunter2|\n\s+at /);
});

test('settings come from .env or --env-file, and the environment wins', async () => {
  const folder = newFolder();
  writeFileSync(join(folder, '.env'), '\uFEFFPORT=from-dot-env\r\n');
  writeFileSync(join(folder, 'other'), 'PORT="from-other"\n');
  expect((await linkfold([], {}, folder)).stderr).toContain('"from-dot-env"');
  expect((await linkfold(['start', '--env-file', 'other'], {}, folder)).stderr).toContain('"from-other"');
  expect((await linkfold([], { PORT: 'from-shell' }, folder)).stderr).toContain('"from-shell"');
});

test('people get a banner, and production gets JSON', async () => {
  const PORT = await freePort();
  const { child, output, ended } = launch([], { PORT, MONGODB_URL: newDatabaseUrl() });
  await eventually(() => expect(output.stdout).toContain(`Open   http://localhost:${PORT}`)).finally(() =>
    child.kill(),
  );
  expect(await ended).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(/^Using the installation at mongodb:\/\/127/),
  });

  expect(server.logs).toContainEqual(
    expect.objectContaining({ level: 'info', msg: 'Linkfold is ready', url: server.url }),
  );
});

test('a shutdown answers the requests under way, and fails none', async () => {
  const { owner, visitor, pageId } = await publishedPage(server);
  const requests = times(200, () =>
    visitor.track(pageId).then(
      ({ status }) => status,
      () => 'not accepted',
    ),
  );
  await Promise.race(requests);
  expect((await server.stop()).code).toBe(0);
  const answered = (await Promise.all(requests)).filter((status) => status !== 'not accepted');
  expect(new Set(answered)).toEqual(new Set([204]));

  await server.start();
  expect((await owner.stats()).totalViews).toBe(answered.length);
});
