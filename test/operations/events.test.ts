import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { publishedPage } from '../support/client';
import { useEmbedded } from '../support/embedded';
import { launch } from '../support/server';
import { addTraffic, trafficEvent } from '../support/traffic';
import { useServer } from '../support/use-server';
import { asSoonAs, eventually, times } from '../support/wait';

const server = useServer();
const { newFolder } = useEmbedded();

const linesIn = (text) =>
  text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
const toText = (events) =>
  events.map((event) => `${typeof event === 'string' ? event : JSON.stringify(event)}\n`).join('');
const exported = async (...args) => linesIn((await server.run('events', 'export', ...args)).stdout);
const lineFor = ({ pageId }, time, data = {}) => ({ ...trafficEvent(time, data), stream: `traffic-${pageId}` });
const stored = ({ owner }) => owner.must('GET', '/api/events/latest');

function fileOf(content) {
  const file = join(newFolder(), 'events.ndjson');
  writeFileSync(file, content);
  return file;
}

async function importing(content) {
  const { code, stdout } = await server.run('events', 'import', fileOf(content), '--json');
  return { code, ...JSON.parse(stdout) };
}

test('export filters by page, type and time', async () => {
  const [{ owner, pageId, link }, other] = [await publishedPage(server), await publishedPage(server)];
  const events = [
    trafficEvent('2024-05-01T23:59:59Z'),
    trafficEvent('2024-05-02T00:00:00Z', { type: 'LinkClicked', linkId: link.id }),
    trafficEvent('2024-05-02T23:59:59Z'),
  ];
  await addTraffic(server, pageId, events);
  await other.visitor.track(other.pageId);
  const ids = async (...args) => (await exported('--page', owner.user.username, ...args)).map(({ id }) => id);

  expect(await exported()).toHaveLength(10);
  expect(await ids('--type', 'pageviewed,PageLeft')).toEqual([events[0].id, events[2].id]);
  expect(await ids('--from', '2024-05-02', '--to', '2024-05-02')).toEqual([events[1].id, events[2].id]);
  expect(await ids('--to', '2024-05-02T01:59:59+02:00')).toEqual([events[0].id]);
});

test('importing an export adds nothing, whatever visitors sent', async () => {
  const { visitor, pageId } = await publishedPage(server);
  const odd = {
    referrer: 'android-app://Odd%20Host',
    pageUrl: '?utm_source=%FF%E2%80%A8x&utm_term=%F0%9F%8E%A7',
    visibleMs: 0.4,
  };
  await visitor.track(pageId, odd, { 'user-agent': 'Mozilla/5.0 \u00e9\u0085\t!' });

  const file = join(newFolder(), 'all.ndjson');
  const { exported: count } = JSON.parse((await server.run('events', 'export', '-o', file, '--json')).stdout);
  expect(await importing(readFileSync(file))).toEqual({ code: 0, imported: 0, skipped: count });
});

test('an import keeps ids and times, is counted, and skips what is already there', async () => {
  const page = await publishedPage(server);
  const lines = [
    lineFor(page, '2024-05-01T10:00Z'),
    lineFor(page, '2024-05-01T10:01Z', { type: 'LinkClicked', linkId: page.link.id }),
  ];
  expect(await importing(toText([lines[0], lines[0]]))).toEqual({ code: 0, imported: 1, skipped: 1 });
  expect(await importing(toText(lines))).toEqual({ code: 0, imported: 1, skipped: 1 });

  expect((await stored(page)).reverse()).toEqual(lines.map((line, n) => ({ ...line, version: n + 1 })));
  expect(await page.owner.stats('?range=all')).toMatchObject({ totalViews: 1, totalClicks: 1, uniqueSessions: 1 });
});

test.each([
  ['a BOM, CRLF and blank lines', (text) => `\uFEFF${text.replaceAll('\n', ' \r\n\r\n')}`],
  ['UTF-16, as PowerShell saves it', (text) => Buffer.from(`\uFEFF${text.trimEnd()}`, 'utf16le')],
])('a file with %s reads the same', async (_, save) => {
  const page = await publishedPage(server);
  const lines = times(2, () => lineFor(page, '2024-05-01T10:00Z', { utm: { campaign: 'été' }, country: null }));
  expect(await importing(save(toText(lines)))).toMatchObject({ code: 0, imported: 2 });
  expect((await stored(page))[0].data.utm).toEqual({ campaign: 'été' });
});

test('a bad line is reported by number, and nothing is imported', async () => {
  const page = await publishedPage(server);
  const good = () => lineFor(page, '2024-05-01T10:00Z');
  const cases = [
    ['{"id": ', /not one JSON object/],
    [{ ...good(), time: '2024-05-01 10:00' }, /time must be a time with its offset/],
    [{ ...good(), time: '2999-01-01T00:00:00Z' }, /not in the future/],
    [{ ...good(), data: { ...good().data, visitor: undefined } }, /data\.visitor is missing/],
    [
      lineFor(page, '2024-05-01T10:00Z', { type: 'LinkClicked', linkId: 'made-up' }),
      /never had a link with the id made-up/,
    ],
    [{ ...good(), stream: 'traffic-unknown' }, /no page with the id unknown.*linkfold restore/],
    [
      { ...good(), stream: `page-${page.pageId}`, type: 'PagePublished' },
      /PagePublished is not a traffic event.*linkfold restore/,
    ],
  ] as const;

  for (const [bad, problem] of cases) {
    const { code, error } = await importing(toText([...times(1200, good), '', bad, good()]));
    expect({ code, message: error.message }).toEqual({
      code: 2,
      message: expect.stringMatching(/^Line 1202: .*Nothing was imported$/),
    });
    expect(error.message).toMatch(problem);
  }
  const latin1 = Buffer.from(toText([lineFor(page, '2024-05-01T10:00Z', { utm: { campaign: 'été' } })]), 'latin1');
  expect((await importing(latin1)).error.message).toMatch(/^Line 1: it is not UTF-8/);
  expect(await stored(page)).toEqual([]);
});

test('Ctrl+C ends an import that is waiting for its input', async () => {
  // With TZ it gets a process of its own, whose stdin stays open.
  const { child, output, ended } = launch(['events', 'import', '-'], { ...server.settings, TZ: 'UTC' });
  try {
    await asSoonAs(() => expect(output.stderr).toContain('Using the installation'));
    child.kill('SIGINT');
    await eventually(() => expect(child.hasEnded).toBe(true));
    expect((await ended).code).toBe(130);
  } finally {
    child.kill('SIGKILL');
  }
});

test('an import that was killed finishes on a rerun, with each event once', async () => {
  const page = await publishedPage(server);
  const text = toText(
    times(15_000, (n) => lineFor(page, Date.parse('2024-05-01') + n * 1000, { visitor: `fan${n % 500}` })),
  );
  const { child, ended } = launch(['events', 'import', fileOf(text)], server.settings);
  await asSoonAs(async () => expect(await stored(page)).not.toEqual([]));
  child.kill('SIGKILL');
  await ended;

  const { imported, skipped } = await importing(text);
  expect([imported > 0, skipped > 0, imported + skipped]).toEqual([true, true, 15_000]);
  expect((await stored(page))[0].version).toBe(15_000);
  expect((await page.owner.stats('?range=all')).totalViews).toBe(15_000);
}, 120_000);
