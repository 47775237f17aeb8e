const swc = {
  jsc: {
    target: 'es2022',
    parser: { syntax: 'typescript', tsx: true, decorators: true },
    transform: { legacyDecorator: true, decoratorMetadata: true, react: { runtime: 'automatic' } },
  },
};

const shared = {
  transform: { '\\.(tsx?|js)$': ['@swc/jest', swc] },
  // The driver's dynamic imports fail in Jest's sandbox unless they are compiled away.
  transformIgnorePatterns: ['/node_modules/(?!mongodb/)'],
  setupFiles: ['<rootDir>/test/support/seed.ts'],
  modulePathIgnorePatterns: ['<rootDir>/dist'],
};

export default {
  testTimeout: 60_000,
  maxWorkers: 2,
  projects: [
    { ...shared, displayName: 'unit', testMatch: ['<rootDir>/{domain,projections,backend,frontend}/**/*.test.ts'] },
    {
      ...shared,
      displayName: 'integration',
      testMatch: ['<rootDir>/test/**/*.test.ts'],
      globalSetup: '<rootDir>/test/support/start-mongod.ts',
      globalTeardown: '<rootDir>/test/support/stop-mongod.ts',
    },
  ],
};
