const TEST = '\\.test\\.tsx?$';
const OUR_CODE = '^(domain|projections|backend|frontend|scripts|test)/';

const rule = (name, from, to) => ({ name, severity: 'error', from: { pathNot: TEST, ...from }, to });

/** The folders of backend/src. Each may import only those that follow it. */
const LAYERS = [
  'server|cli',
  'operator',
  'integrations',
  'sign-up',
  'agency',
  'audience',
  'visitors',
  'analytics',
  'pages',
  'access',
  'identity',
  'platform',
];
const layerRule = (layer, index) =>
  rule(
    'backend-imports-run-one-way',
    { path: `^backend/src/(${layer})/` },
    { path: '^backend/', pathNot: `^backend/src/(${['$1', ...LAYERS.slice(index + 1)].join('|')})/` },
  );

module.exports = {
  forbidden: [
    rule(
      'domain-imports-only-libraries-for-text',
      { path: '^domain/' },
      { pathNot: '^domain/|/(libphonenumber-js|markdown-it|@messageformat/runtime)/' },
    ),
    rule('projections-import-domain', { path: '^projections/' }, { path: OUR_CODE, pathNot: '^(domain|projections)/' }),
    rule(
      'backend-imports-domain-projections-and-renderer',
      { path: '^backend/' },
      // The renderer is the only file of the public page that the build ships to the server.
      { path: OUR_CODE, pathNot: '^(domain|projections|backend)/|^frontend/src/public-page/render\\.tsx$' },
    ),
    rule(
      'server-needs-no-dev-dependencies',
      { path: '^(backend|projections)/' },
      { dependencyTypes: ['npm-dev'], dependencyTypesNot: ['type-only'] },
    ),
    rule('frontend-imports-domain', { path: '^frontend/' }, { path: OUR_CODE, pathNot: '^(domain|frontend)/' }),
    rule(
      'public-page-stays-light',
      { path: '^frontend/src/public-page/' },
      { path: '^frontend/src/(app|features|lib)/|node_modules/(antd|@ant-design|@reduxjs|react-redux)/' },
    ),
    rule('lib-knows-no-feature', { path: '^frontend/src/lib/' }, { path: '^frontend/src/(app|features)/' }),
    rule('features-do-not-import-the-app', { path: '^frontend/src/features/' }, { path: '^frontend/src/app/' }),
    ...LAYERS.map(layerRule),
    rule('backend-has-no-other-folder', { path: `^backend/src/(?!main\\.ts$|(${LAYERS.join('|')})/)` }, {}),
    rule('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
    rule('no-cycles-of-types', { path: '^(domain|projections)/' }, { circular: true }),
    rule('imports-resolve', {}, { couldNotResolve: true }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
    },
  },
};
