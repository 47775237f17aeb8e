import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { findMongod } from './mongod-binary';
import * as platform from './mongod-platform';

jest.mock('./mongod-platform', () => ({
  ...jest.requireActual('./mongod-platform'),
  missingBuild: () => 'Alpine Linux',
}));
const { missingBuild } = jest.requireActual<typeof platform>('./mongod-platform');

const [ON_PATH, DOWNLOADED, FROM_CONDA] = [
  'mongod',
  'linkfold/mongod-x64-debian-8.0.23',
  'linkfold/mongodb-8.0/bin/mongod',
];
const version = (number) => `echo "db version v${number}"`;

let folder;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'linkfold-test-'));
  jest.replaceProperty(process, 'env', { PATH: folder, XDG_CACHE_HOME: folder });
});
afterEach(() => {
  jest.restoreAllMocks();
  rmSync(folder, { recursive: true });
});

function findAmong(scripts) {
  for (const [name, script] of Object.entries(scripts)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }
  return findMongod(undefined, () => undefined);
}

(process.platform === 'win32' ? describe.skip : describe)('finding a mongod', () => {
  test.each([
    [ON_PATH, { [ON_PATH]: version('8.0.1') }],
    [DOWNLOADED, { [DOWNLOADED]: version('8.0.23') }],
    [FROM_CONDA, { [ON_PATH]: version('7.0.9'), [DOWNLOADED]: 'exit 127' }],
  ])("beside conda-forge's debug build, takes %s", async (expected, others) => {
    const found = await findAmong({ [FROM_CONDA]: version('8.0.23'), ...others });
    expect(found.replace(`${folder}/`, '')).toBe(expected);
  });

  test('names a processor that is too old', async () => {
    await expect(findAmong({ [FROM_CONDA]: 'ulimit -c 0; kill -ILL $$' })).rejects.toThrow(
      /needs AVX on x86, or ARMv8.2/,
    );
  });

  test('names a system that has no build', async () => {
    await expect(findAmong({})).rejects.toThrow(/MONGODB_URL.*\nMongoDB has no build for Alpine Linux/);
  });
});

test.each([
  ['linux', 'x64', 'debian', undefined],
  ['linux', 'arm64', 'ubuntu', undefined],
  ['darwin', 'arm64', undefined, undefined],
  ['win32', 'x64', undefined, undefined],
  ['linux', 'arm64', 'debian', 'Debian on arm64'],
  ['linux', 'x64', 'alpine', 'Alpine Linux'],
  ['linux', 'arm', 'raspbian', 'the arm architecture'],
  ['win32', 'arm64', undefined, 'Windows on arm64'],
  ['freebsd', 'x64', undefined, 'freebsd'],
])('on %s %s %s, the missing build is %s', (platform, arch, distribution, expected) => {
  expect(missingBuild({ platform, arch, distribution })).toBe(expected);
});

test("mongod leaves rseq to glibc, and keeps the operator's other tunables", () => {
  process.env.GLIBC_TUNABLES = 'glibc.pthread.rseq=0:glibc.malloc.check=1';
  expect(platform.mongodEnvironment().GLIBC_TUNABLES).toBe('glibc.malloc.check=1:glibc.pthread.rseq=1');
});
