// The built parsers, in a process with a cap on its heap. Each may refuse its input, and must not fail in another way.
const assert = require('node:assert/strict');
const { writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { gzipSync } = require('node:zlib');

const built = (path) => require(join(__dirname, '../../dist/server', path));
const { noPage } = built('domain/page/page');
const { Refusal } = built('domain/refusal');

const NOW = '2026-03-12T20:00:00.000Z';
const AFTER_EVERY_FIXTURE = '2100-01-01T00:00:00.000Z';
const NAMES = [
  { filter: 'referrer', value: 'Instagram', label: 'Instagram', spellings: ['instagram', 'ig'] },
  {
    filter: 'linkId',
    value: 'shop',
    label: 'My shop',
    spellings: ['my shop'],
    keywords: ['shop'],
    targetIds: ['shop'],
  },
];

const PARSERS = {
  imports: (bytes) =>
    built('backend/src/pages/import/plan-file').planFile(bytes, { page: noPage, answers: {}, replacesProfile: true }),
  subscribers: (bytes) => built('backend/src/audience/subscribers/read-list-file').readListFile(bytes),
  people: (bytes) => built('backend/src/operator/community/read-people-file').readPeopleFile(bytes),
  shortLinks: (bytes) => built('backend/src/pages/short-links/read-short-links').readShortLinks(bytes),
  feeds: (bytes) =>
    built('backend/src/pages/feeds/read-document').readDocument(`${bytes}`, 'https://a.example/', Date.parse(NOW)),

  addresses(bytes) {
    const { parseAddress } = built('domain/page/address');
    built('domain/page/social-link').detectPlatform(`${bytes}`);
    built('domain/hosts/host-list').hostsOnLine(`${bytes}`);
    const address = parseAddress(`${bytes}`);
    assert.doesNotMatch(new URL(address).protocol, /^(javascript|data|file|vbscript|blob):/);
    // Refusing its own result would otherwise count as refusing the input.
    assert.doesNotThrow(() => assert.equal(parseAddress(address), address));
  },

  questions(bytes) {
    const { question = `${bytes}` } = built('domain/assistant/why').readWhy(`${bytes}`, NAMES) ?? {};
    const { scopes = [] } = built('domain/assistant/question').readQuestion(question, NAMES, NOW.slice(0, 10));
    assert.doesNotMatch(JSON.stringify(scopes), /NaN|Invalid Date|undefined/);
  },

  // Zipped here, as gzip's checksum would refuse nearly every change to the file itself.
  backups(bytes) {
    const path = join(process.argv[2], 'site.backup');
    writeFileSync(path, gzipSync(bytes, { level: 0 }));
    return built('backend/src/operator/backup/inspect-backup').inspectBackup({ path });
  },

  // A segment is made only from events, so it is reached through an imported one.
  segments(bytes) {
    const { hitsIn, toSegments } = built('projections/traffic/segments/segment');
    const event = built('domain/traffic/import-line').parseEventLine(`${bytes}`, AFTER_EVERY_FIXTURE);
    if (!event.stream.startsWith('traffic-')) return;
    const hits = built('projections/traffic/classify/to-hit').hitsAmong([{ ...event, version: 1 }]);
    assert.deepEqual(hits.length > 0 ? toSegments('page', 1, hits).flatMap(hitsIn) : [], hits);
  },
};

process.on('message', async ({ parser, bytes }) => {
  const before = process.cpuUsage();
  let outcome = 'read';
  try {
    await PARSERS[parser](Buffer.from(bytes));
  } catch (error) {
    outcome = error instanceof Refusal || error.constructor.name === 'OperatorError' ? 'refused' : error.stack;
  }
  const { user, system } = process.cpuUsage(before);
  process.send({ outcome, ms: (user + system) / 1000 });
});
