// The app's RTK Query endpoints, from the OpenAPI document.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { generateEndpoints } from '@rtk-query/codegen-openapi';
import { operationsOf } from './openapi.mjs';

/** They only read, and post so that a token stays out of the address. */
const POSTED_QUERIES = [
  'sharedReportsOpen',
  'signUpCheckInvitation',
  'siteCheck',
  'promotionReportsOpen',
  'joiningCheck',
  'joiningInvite',
];

/** It is asked afresh each time, and only a mutation's answer is never cached. */
const UNCACHED = ['historyAction'];

/** A form sends these again under the same key, as it cannot name what they make. */
const KEYED = [
  'notesAdd',
  'sharedReportsCreate',
  'webhooksCreate',
  'mailingsCreate',
  'myPagesCreate',
  'invitationsCreate',
  'invitationsAccept',
  'apiKeysCreate',
  'workspacesCreate',
  'peopleInvite',
  'promotionsCreate',
  'brandApply',
];

/** Changes to these are left out, so that use-edit.ts is the only way to send them. */
const PAGE_CONTENT =
  /^(page$|page\/picture|links(?!\/lookup)|blocks|social-links|theme|draft|history|ab-tests|auto-sort)/;

/** Left out to keep the first load small. */
const UNUSED = [
  // For visitors and other programs.
  /^(trackingTrack|subscribe|reportsReport|domainsAllowed|authUser|authRefresh|externalSignIn(Nonce|IdToken))$/,
  // The app sends these in its own way.
  /Export$|^(authPuzzle|authResume|analyticsRecount|historyList)$/,
  // The operator's dialog takes a path.
  /^(directory(Create|On)|reportQueueDelete|siteState(Replay|Invite))/,
];

/**
 * `WebhooksController_list` becomes `webhooksList`, and `SiteStateController_state` just `siteState`.
 * @param {string} operationId
 */
function endpointName(operationId) {
  if (operationId === 'ImportController_import') return 'importPreview';
  const [subject = '', verb = ''] = operationId.replace(/^./, (first) => first.toLowerCase()).split('Controller_');
  const isRepeated = subject.toLowerCase().endsWith(verb.toLowerCase());
  return isRepeated ? subject : subject + verb.replace(/^./, (first) => first.toUpperCase());
}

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
    // The page that joins need not be the tab's.
    if (operation.operationId === 'joiningJoin')
      operation.parameters.push({ name: 'linkfold-page', in: 'header', required: true, schema: { type: 'string' } });
    // Wrapped, so that the argument is called `body` and not after its schema.
    for (const content of Object.values(operation.requestBody?.content ?? {}))
      content.schema = { allOf: [content.schema] };
  }
  // A request's free-form field becomes `object`, as no interface is assignable to an index signature.
  for (const [name, { properties = {} }] of Object.entries(forApp.components.schemas))
    if (name.endsWith('Request')) for (const field of Object.values(properties)) delete field.additionalProperties;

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
      filterEndpoints: (name, { verb, path }) =>
        (verb === 'get' || !PAGE_CONTENT.test(path)) && !UNUSED.some((unused) => unused.test(name)),
      endpointOverrides: [
        { pattern: POSTED_QUERIES, type: 'query' },
        { pattern: UNCACHED, type: 'mutation' },
        // Without `apply`, it only previews.
        { pattern: 'importPreview', parameterFilter: (name) => name !== 'apply' },
      ],
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
