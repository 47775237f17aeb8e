import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { KIND_NAMES } from '@domain/blocks/block';
import { Client } from '../support/client';
import { apiBreaks, inlined } from '../support/compatibility';
import { useEmbedded } from '../support/embedded';
import { releasedIn, RELEASES } from '../support/releases';
import { useSharedServer } from '../support/use-server';

const server = useSharedServer();
const { newFolder } = useEmbedded();
let served;

beforeAll(async () => {
  served = await new Client(server).must('GET', '/api/docs-json');
});

/** Where the documents before 0.3 were wrong. They guessed a block's schema, and left out rules that the server had. */
const CORRECTED = [
  /\/api\/pages\/\{id\} parameters path:id changed type$/,
  /(\/api\/blocks.*| blocks items) changed its alternatives$/,
  / scheduling timezone is now required$/,
  / (fromVersion|version) changed its m(in|ax)imum$/,
  /events\/export parameters query:\w+ has fewer values$/,
];

test.each(RELEASES)('nothing in the API of %s is removed or narrowed', async (release) => {
  const corrected = ['release-0.1', 'release-0.2'].includes(release) ? CORRECTED : [];
  const breaks = apiBreaks(releasedIn(release, 'openapi.json'), served);
  expect(breaks.filter((each) => !corrected.some((pattern) => pattern.test(each)))).toEqual([]);
});

test('a new block takes every kind, field and default that was released, and says what it needs', () => {
  const kindsIn = (document) =>
    inlined(document).paths['/api/blocks'].post.requestBody.content['application/json'].schema.oneOf;
  const now = Object.fromEntries(kindsIn(served).map((kind) => [kind.title, kind]));
  for (const { title, properties } of kindsIn(releasedIn('release-0.2', 'openapi.json'))) {
    expect(Object.keys(now[title].properties)).toEqual(expect.arrayContaining(Object.keys(properties)));
    for (const [name, schema] of Object.entries(properties))
      if (schema.default !== undefined && !now[title].required.includes(name))
        expect(now[title].properties[name].description).toContain(
          `The default is \`${JSON.stringify(schema.default)}\``,
        );
  }
  expect(now.release.required).toEqual(['kind', 'title']);
  expect(now.product.required).toEqual(expect.arrayContaining(['kind', 'title', 'price']));
});

test('every field of every schema has a type', () => {
  const untyped = [];
  JSON.stringify(inlined(served).components, (key, value) => {
    for (const [name, schema] of Object.entries(key === 'properties' ? value : {}))
      if (!(schema.type || schema.anyOf || schema.oneOf)) untyped.push(name);
    return value;
  });
  expect(untyped).toEqual([]);
});

test('the API document is valid OpenAPI', async () => {
  const file = join(newFolder(), 'openapi.json');
  writeFileSync(file, JSON.stringify(served));
  // The validator is an ES module that Jest cannot load.
  const { stdout } = spawnSync('node_modules/.bin/validate-api', [file], { encoding: 'utf8' });
  expect(JSON.parse(stdout)).toEqual({ valid: true });
});

test('the API documentation is served, with summaries and schemas', async () => {
  expect((await new Client(server).get('/api/docs')).body).toContain('swagger-ui');
  expect((await new Client(server).get('/api/docs/swagger-ui-bundle.js')).status).toBe(200);
  const { paths, components } = served;
  expect(paths['/api/links'].post.summary).toMatch(/Add a link/);
  expect(components.schemas.AddLinkRequest.required).toEqual(['title']);
  expect(components.schemas.BlockView.oneOf.map(({ properties }) => properties.kind.const).sort()).toEqual(
    [...KIND_NAMES].sort(),
  );
});
