import releasedTools from '../fixtures/release-0.1/mcp-tools.json';
import releasedApi from '../fixtures/release-0.1/openapi.json';
import { apiBreaks, toolBreaks } from './compatibility';

// The running server is held to the release in bad-input.test.ts and keys-and-mcp.test.ts. This shows that those checks can fail.

function apiBreaksAfter(change) {
  const api = JSON.parse(JSON.stringify(releasedApi));
  const { paths, components } = api;
  const { AddLinkRequest: request, LinkBody: response } = components.schemas;
  change({
    ...components,
    paths,
    add: paths['/api/links'].post,
    query: paths['/api/analytics'].get.parameters,
    request,
    response,
  });
  return apiBreaks(releasedApi, api);
}

function toolBreaksAfter(change) {
  const tools = JSON.parse(JSON.stringify(releasedTools));
  change(tools, (name) => tools.find((tool) => tool.name === name).inputSchema);
  return toolBreaks(releasedTools, tools);
}

test.each([
  ['GET /api/page is gone', ({ paths }) => delete paths['/api/page']],
  ['POST /api/links is gone', ({ paths }) => delete paths['/api/links'].post],
  ['has another operationId', ({ add }) => (add.operationId = 'add')],
  ['query:range is gone', ({ query }) => query.shift()],
  ['query:range is now required', ({ query }) => (query[0].required = true)],
  ['query:range has fewer values', ({ query }) => query[0].schema.enum.pop()],
  ['query:zone is now required', ({ query }) => query.push({ name: 'zone', in: 'query', required: true })],
  ['body is now required', ({ paths, add }) => (paths['/api/auth/logout'].post.requestBody = add.requestBody)],
  ['body application/json is gone', ({ add }) => delete add.requestBody],
  ['icon is gone', ({ request }) => delete request.properties.icon],
  ['url is now required', ({ request }) => request.required.push('url')],
  ['display has fewer values', ({ request }) => request.properties.display.enum.pop()],
  ['icon has fewer values', ({ request }) => (request.properties.icon.enum = ['x'])],
  ['title changed its maxLength', ({ request }) => (request.properties.title.maxLength = 10)],
  ['id changed its format', ({ request }) => (request.properties.id.format = 'uuid')],
  ['version changed its minimum', ({ schemas }) => (schemas.RestoreRequest.properties.version.minimum = 2)],
  ['ids items changed type', ({ schemas }) => (schemas.ReorderRequest.properties.ids.items.type = 'number')],
  ['thumbnailId changed whether it may be null', ({ request }) => delete request.properties.thumbnailId.nullable],
  ['response 201 is gone', ({ add }) => (add.responses = { 200: add.responses[201], default: add.responses.default })],
  ['links items title is gone', ({ response }) => delete response.properties.title],
  ['title is now optional', ({ response }) => (response.required = ['id'])],
  ['title changed type', ({ response }) => (response.properties.title.type = 'object')],
  ['title changed whether it may be null', ({ response }) => (response.properties.title.nullable = true)],
  ['asks for other credentials', ({ paths, add }) => (paths['/api/site'].get.security = add.security)],
  ['asks for other credentials', ({ add }) => (add.security = [{ cookie: [] }])],
  ['no longer asks for credentials', ({ add }) => delete add.security],
  ['security scheme bearer changed', ({ securitySchemes }) => (securitySchemes.bearer.scheme = 'basic')],
])('the API check reports: %s', (expected, change) => {
  expect(apiBreaksAfter(change)).toContainEqual(expect.stringContaining(expected));
});

test('the API check lets additions through', () => {
  const breaks = apiBreaksAfter(({ paths, add, query, request, response, schemas }) => {
    paths['/api/new'] = { post: add };
    query.push({ name: 'zone', in: 'query', schema: { type: 'string' } });
    add.security.push({ cookie: [] });
    add.responses[409] = {};
    request.required = [];
    request.properties.color = response.properties.color = { type: 'string' };
    request.properties.display.enum.push('card');
    response.required.push('color');
    schemas.RestoreRequest.properties.version.minimum = 0;
  });
  expect(breaks).toEqual([]);
});

test.each([
  ['tool get_page is gone', (tools) => tools.shift()],
  ['add_link icon is gone', (_, input) => delete input('add_link').properties.icon],
  ['add_link icon is now required', (_, input) => input('add_link').required.push('icon')],
  ['set_theme themeId has fewer values', (_, input) => input('set_theme').properties.themeId.enum.pop()],
  [
    'delete_link list changed its default',
    (_, input) => (input('delete_link').properties.list.default = 'socialLinks'),
  ],
  [
    'add_link scheduling changed whether it may be null',
    (_, input) => input('add_link').properties.scheduling.anyOf.pop(),
  ],
])('the tool check reports: %s', (expected, change) => {
  expect(toolBreaksAfter(change)).toEqual([expect.stringContaining(expected)]);
});
