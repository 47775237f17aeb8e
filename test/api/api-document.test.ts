import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '../support/client';
import { apiBreaks } from '../support/compatibility';
import { useEmbedded } from '../support/embedded';
import { releasedIn, RELEASES } from '../support/releases';
import { useSharedServer } from '../support/use-server';

const server = useSharedServer();
const { newFolder } = useEmbedded();
let served;

beforeAll(async () => {
  served = await new Client(server).must('GET', '/api/docs-json');
});

test.each(RELEASES)('nothing in the API of %s is removed or narrowed', async (release) => {
  expect(apiBreaks(releasedIn(release, 'openapi.json'), served)).toEqual([]);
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
  expect(components.schemas.PageBody.properties.links.items.$ref).toMatch(/LinkBody$/);
});
