// The app's RTK Query endpoints, from the OpenAPI document.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { generateEndpoints } from '@rtk-query/codegen-openapi';
import { operationsOf } from './openapi.mjs';

/** They only read, and post so that a token stays out of the address. */
const POSTED_QUERIES = ['sharedReportsOpen', 'signUpCheckInvitation', 'siteCheck'];

/** A form sends these again under the same key, as it cannot name what they make. */
const KEYED = [
  'sharedReportsCreate',
  'webhooksCreate',
  'myPagesCreate',
  'invitationsCreate',
  'invitationsAccept',
  'apiKeysCreate',
];

/**
 * `WebhooksController_list` becomes `webhooksList`.
 * @param {string} operationId
 */
const endpointName = (operationId) =>
  operationId
    .replace(/^./, (first) => first.toLowerCase())
    .replace(/Controller_(.)/, (_, first) => first.toUpperCase());

/** @param {import('./schemas.mjs').Schema} document */
export async function endpointsFor(document) {
  const forApp = structuredClone(document);
  const belowApi = Object.entries(forApp.paths).filter(([path]) => path.startsWith('/api/'));
  forApp.paths = Object.fromEntries(belowApi.map(([path, methods]) => [path.replace('/api/', ''), methods]));
  for (const operation of operationsOf(forApp)) {
    operation.operationId = endpointName(operation.operationId);
    // The base query adds the page's and the draft's headers.
    operation.parameters = operation.parameters.filter((/** @type {{ in: string }} */ each) => each.in !== 'header');
    if (KEYED.includes(operation.operationId))
      operation.parameters.push({ name: 'idempotency-key', in: 'header', required: true, schema: { type: 'string' } });
  }

  const folder = mkdtempSync(join(tmpdir(), 'linkfold-'));
  try {
    const schemaFile = join(folder, 'openapi.json');
    writeFileSync(schemaFile, JSON.stringify(forApp));
    return await generateEndpoints({
      schemaFile,
      apiFile: './api',
      exportName: 'generatedApi',
      flattenArg: true,
      useUnknown: true,
      encodePathParams: true,
      endpointOverrides: [{ pattern: POSTED_QUERIES, type: 'query' }],
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
