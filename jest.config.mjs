import { PATHS } from './scripts/lib/aliases.mjs';
import { ROOT } from './scripts/lib/run.mjs';

const swc = {
  jsc: {
    target: 'es2022',
    baseUrl: ROOT,
    paths: PATHS,
    parser: { syntax: 'typescript', tsx: true, decorators: true },
    transform: { legacyDecorator: true, decoratorMetadata: true, react: { runtime: 'automatic' } },
  },
};

/** Loaded once for each worker, not for each test file. They are large, or ES modules, which the sandbox cannot load. */
const OUTSIDE_SANDBOX = [
  '@eventstore/db-client',
  '@grpc/.+?',
  '@modelcontextprotocol/.+?',
  '@nestjs/.+?',
  '@scure/base',
  'age-encryption',
  'class-validator',
  'file-type',
  'jose',
  'mongodb',
  'nodemailer',
  'reflect-metadata',
  'sharp',
  'smtp-server',
].join('|');
/** ES modules that the app uses too, so they have to run inside jsdom. */
const COMPILED = 'p-limit|yocto-queue';

const shared = {
  transform: {
    [`/node_modules/(${OUTSIDE_SANDBOX})/`]: '<rootDir>/test/support/jest/load-outside.cjs',
    '\\.(tsx?|js)$': ['@swc/jest', swc],
  },
  transformIgnorePatterns: [`/node_modules/(?!(${OUTSIDE_SANDBOX}|${COMPILED})/)`],
  setupFiles: ['<rootDir>/test/support/seed.ts'],
  testEnvironment: '<rootDir>/test/support/jest/node-environment.mjs',
  moduleNameMapper: {
    '\\.(css|svg)$': '<rootDir>/test/support/jest/asset.cjs',
  },
  // Globals are slow to reach from Jest's sandbox. Date is left out, as fake timers replace it.
  sandboxInjectedGlobals: ['Array', 'Map', 'Math', 'Number', 'Object', 'Promise', 'String', 'Symbol'],
  modulePathIgnorePatterns: ['<rootDir>/dist'],
};

const withMongod = {
  ...shared,
  globalSetup: '<rootDir>/test/support/start-shared.ts',
  globalTeardown: '<rootDir>/test/support/stop-mongod.ts',
};

/** The suites that append to the log, read it, follow it or erase from it in ways of their own. */
const ON_EVENTSTORE =
  process.env.TEST_FULL === '1'
    ? 'erasing-traffic,history,links,my-data,sockets,tracking,usernames'
    : 'erasing-traffic,history,tracking';

const PROJECTS = [
  {
    ...shared,
    displayName: 'unit',
    testMatch: ['<rootDir>/{domain,projections,backend,frontend}/**/*.test.{ts,tsx}'],
  },
  { ...withMongod, displayName: 'integration', testMatch: ['<rootDir>/test/**/*.test.ts'] },
  {
    ...withMongod,
    displayName: 'eventstore',
    testMatch: [`<rootDir>/test/api/{${ON_EVENTSTORE}}.test.ts`],
    setupFiles: [...shared.setupFiles, '<rootDir>/test/support/use-eventstore.ts'],
  },
];

/** DuckDB's test is part of both. */
const PEERS = {
  ...withMongod,
  displayName: 'peers',
  testMatch: ['<rootDir>/test/peers/*.peer.ts', '<rootDir>/test/api/analysts.test.ts'],
};

export default {
  testTimeout: 120_000,
  // Much of a test's time is waiting on the processes that it starts.
  maxWorkers: 3,
  testSequencer: '<rootDir>/test/support/jest/slowest-first.mjs',
  projects: process.env.PEERS_BIN ? [PEERS] : PROJECTS,
};
