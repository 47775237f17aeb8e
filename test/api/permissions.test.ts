import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import SERVER_PATHS from '../../scripts/lib/server-paths.json';
import { colleagueOf, startPromotion, workspaceOf } from '../support/agency';
import { Client, publishedPage, signUp } from '../support/client';
import { joinAs, keyOf, on } from '../support/team';
import { useSharedServer } from '../support/use-server';

const server = useSharedServer();

const list = (text) => text.trim().split(/,\s+/);
const linkRoutes = (path) =>
  `POST ${path}, PUT ${path}/order, PATCH ${path}/:id, DELETE ${path}/:id, POST ${path}/:id/restore`;

/** Written out here, apart from what the routes declare. */
const ROUTES = {
  read: list(`GET /api/short-links, GET /api/link-checks,
    GET /api/page, GET /api/page/clicks, GET /api/draft, GET /api/pictures, GET /api/history, GET /api/history/:version, GET /api/history/actions/:key,
    GET /api/analytics, GET /api/analytics/summary, GET /api/analytics/export, GET /api/events/latest,
    GET /api/analytics/explain, GET /api/analytics/edits, GET /api/analytics/for-client,
    GET /api/analytics/recount, GET /api/ab-tests, GET /api/events/export, GET /api/auto-sort, POST /api/site/check`),
  edit: list(`PATCH /api/page, PUT /api/page/picture, ${linkRoutes('/api/links')}, ${linkRoutes('/api/social-links')},
    PUT /api/theme, PATCH /api/theme, POST /api/theme/restore, POST /api/history/restore, POST /api/history/undo,
    POST /api/import, POST /api/links/lookup, POST /api/pictures, DELETE /api/pictures/:id, POST /api/auto-sort,
    ${linkRoutes('/api/blocks')}, POST /api/files, POST /api/draft, POST /api/draft/publish, DELETE /api/draft,
    DELETE /api/draft/schedule, DELETE /api/draft/way-back, GET /api/subscribers, GET /api/subscribers/summary,
    GET /api/subscribers/export, DELETE /api/subscribers/:id, POST /api/subscribers/import,
    GET /api/mailings, POST /api/mailings, POST /api/mailings/preview, GET /api/mailings/:id, PATCH /api/mailings/:id,
    DELETE /api/mailings/:id, POST /api/mailings/:id/test, POST /api/mailings/:id/send, POST /api/mailings/:id/cancel,
    GET /api/messages, GET /api/messages/summary, PATCH /api/messages/:id, DELETE /api/messages/:id,
    POST /api/short-links, POST /api/short-links/import, PATCH /api/short-links/:id, DELETE /api/short-links/:id,
    POST /api/link-checks, PATCH /api/link-checks, POST /api/feeds/refresh,
    GET /api/orders, GET /api/orders/export, GET /api/payments/stripe, POST /api/ab-tests, POST /api/ab-tests/:id/end`),
  takePart: list(`GET /api/page/members, GET /api/keys, POST /api/keys, DELETE /api/keys/:id,
    GET /api/analytics/shares, POST /api/analytics/shares, DELETE /api/analytics/shares/:id,
    POST /api/analytics/notes, PATCH /api/analytics/notes/:id, DELETE /api/analytics/notes/:id,
    GET /api/analytics/mail, PUT /api/analytics/mail, GET /api/page/workspace`),
  manage: list(`PATCH /api/page/members/:userId, DELETE /api/page/members/:userId, POST /api/page/handover,
    GET /api/page/invitations, POST /api/page/invitations, DELETE /api/page/invitations/:id, DELETE /api/pages/:id, DELETE /api/analytics,
    GET /api/analytics/alerts, PUT /api/analytics/alerts,
    GET /api/page/domain, PUT /api/page/domain, POST /api/page/domain/check, DELETE /api/page/domain, GET /api/webhooks,
    POST /api/webhooks, DELETE /api/webhooks/:id, GET /api/webhooks/:id/deliveries, POST /api/webhooks/:id/test,
    PUT /api/payments/tips, PUT /api/payments/stripe, DELETE /api/payments/stripe, DELETE /api/orders/:id,
    PUT /api/page/workspace, DELETE /api/page/workspace`),
  admin:
    list(`GET site, POST replay, PATCH texts, POST invitations, GET accounts, POST accounts, POST accounts/:id/actions,
    GET pages, POST pages/:id/actions, GET links, GET audit, GET hosts, POST hosts, DELETE hosts/:host, GET reports,
    GET reports/:id/page, POST reports/:id/dismiss, POST reports/:id/delete, GET jobs, POST jobs/:id/retry,
    GET mailings, POST mailings/:id/stop, POST mail-check,
    PATCH brand, PUT logo, DELETE logo, POST people, GET backups, POST backups`).map((route) =>
      route.replace(' ', ' /api/admin/'),
    ),
  mcp: ['POST /mcp', 'GET /mcp', 'DELETE /mcp'],
  // Signing out everywhere comes last, as it ends the callers' sessions.
  account: list(`GET /api/pages, POST /api/pages, GET /api/pages/overview, GET /api/pages/overview/export,
    GET /api/workspaces, POST /api/workspaces, POST /api/workspaces/check-invitation,
    GET /api/promotions, POST /api/promotions, POST /api/promotions/preview,
    POST /api/invitations/accept, PATCH /api/assistant, GET /api/account/export, DELETE /api/account,
    PUT /api/account/language, GET /api/auth/user, GET /api/auth/security,
    POST /api/auth/email/code, POST /api/auth/email, POST /api/auth/password, DELETE /api/auth/password, POST /api/auth/factors, POST /api/auth/factors/:id/verify,
    POST /api/auth/factors/:id/recovery-codes, DELETE /api/auth/factors/:id, POST /api/auth/passkeys/options,
    POST /api/auth/passkeys, PATCH /api/auth/passkeys/:id, DELETE /api/auth/passkeys/:id, POST /api/auth/identities,
    POST /api/auth/identities/code, POST /api/auth/identities/authorize, DELETE /api/auth/identities/:id,
    POST /api/auth/reauthenticate, POST /api/auth/reauthenticate/code, POST /api/auth/reauthenticate/authorize,
    GET /api/auth/apps, DELETE /api/auth/apps/:id, GET /api/auth/apps/requests/:id,
    POST /api/auth/apps/requests/:id/allow, POST /api/auth/apps/requests/:id/deny, GET /api/auth/sessions,
    DELETE /api/auth/sessions/:id, POST /api/auth/logout-others, POST /api/auth/logout-everywhere`),
};

/** Those whose `:id` is a workspace, or one of its promotions. */
const IN_WORKSPACE = {
  anyone:
    list(`GET /api/workspaces/:id/members, GET /api/workspaces/:id/brand, DELETE /api/workspaces/:id/members/:userId,
    GET /api/promotions/:id/report, POST /api/promotions/:id/share`),
  editors: list(`POST /api/workspaces/:id/pages, PUT /api/workspaces/:id/brand, PUT /api/workspaces/:id/logo,
    DELETE /api/workspaces/:id/logo, POST /api/workspaces/:id/look, POST /api/workspaces/:id/look/undo,
    PATCH /api/promotions/:id, POST /api/promotions/:id/preview, DELETE /api/promotions/:id/share,
    DELETE /api/promotions/:id/record, DELETE /api/promotions/:id`),
  // Deleting it comes last.
  owners:
    list(`PATCH /api/workspaces/:id, DELETE /api/workspaces/:id/pages/:pageId, PATCH /api/workspaces/:id/members/:userId,
    GET /api/workspaces/:id/invitations, POST /api/workspaces/:id/invitations, DELETE /api/workspaces/:id/invitations/:invitationId,
    POST /api/workspaces/:id/page-invitation, DELETE /api/workspaces/:id`),
};

const OPEN = [
  ...list(
    `register, join, finish-sign-up, login, challenge, captcha, otp, verify, passkeys/login-options, passkeys/login, sso,
    sso/finish, nonce, id-token, web3/message, web3, refresh, resume, logout, check-link, confirm, resend, correct-email,
    recover, reset`,
  ).map((name) => `POST /api/auth/${name}`),
  ...list(`GET /api/auth/methods, GET /api/auth/sso/:provider/callback, POST /api/auth/sso/:provider/callback, GET /.well-known/jwks.json,
    GET /.well-known/oauth-protected-resource, GET /.well-known/oauth-protected-resource/*,
    GET /.well-known/oauth-authorization-server, GET /.well-known/oauth-authorization-server/*,
    GET /.well-known/openid-configuration, GET /oauth/authorize, GET /oauth/authorize/:id, POST /oauth/token,
    POST /oauth/revoke, POST /oauth/register`),
  ...list(
    'legal, privacy, report, icon.png, tips/:method.svg, files/:id.pdf, contacts/:id.vcf, dates/:id/:dateId.ics',
  ).flatMap((part) => [`GET /u/:username/${part}`, `GET /peek/:token/${part}`, `GET /live/:pageId/${part}`]),
  ...list(`GET /peek/:token, GET /peek/:token/pictures/:id.webp, GET /peek/:token/pictures/small/:id.webp, POST /api/subscribe,
    GET /list/confirm/:token, POST /list/confirm/:token, GET /list/unsubscribe/:token, POST /list/unsubscribe/:token,
    GET /list/file/:token, GET /list/picture/:token, GET /order/:token, GET /order/:token/file,
    POST /api/messages, POST /api/checkout, POST /api/stripe/:pageId, POST /api/unlock,
    GET /u/:username/:slug, GET /live/:pageId/:slug, GET /pictures/feed/:id.webp`),
  ...list(`GET /api/domains/allowed, GET /api/track/visit/:pageId, GET /live/:pageId/visit, GET /live/:pageId/share.jpg,
    GET /live/:pageId/.well-known/linkfold,
    POST /api/promotions/open, GET /api/directory, GET /api/site/logo,
    POST /api/reports, GET /api/site/texts, GET /list/report/*, POST /list/report/*`),
  ...list(`POST /api/invitations/check, POST /api/analytics/shares/open, POST /api/track, GET /api/site, GET /api/site/totals, GET /health, GET /metrics,
    GET /u/:username, GET /@:username, GET /U/:username, GET /u/:username/share.jpg, GET /live/:pageId, GET /favicon.ico,
    GET /apple-touch-icon.png,
    GET /pictures/:id.webp, GET /pictures/:id.pdf, GET /pictures/small/:id.webp, GET /robots.txt, GET /sitemap.xml, GET /*`),
];

const [YES, ROLE, READ_ONLY, NO_KEYS, NO_PAGE, BAD_KEY, NOBODY, NO_OP] = [
  'admitted',
  '403 role_forbids',
  '403 key_read_only',
  '403 sign_in_required',
  '404 page_not_found',
  '401 key_invalid',
  '401 unauthenticated',
  '403 operator_required',
];

// prettier-ignore
const EXPECTED = {
  //                  read     edit       takePart manage   admin    mcp                 account
  owner:             [YES,     YES,       YES,     YES,     NO_OP,   BAD_KEY,            YES],
  editor:            [YES,     YES,       YES,     ROLE,    NO_OP,   BAD_KEY,            YES],
  workspaceOwner:    [YES,     YES,       YES,     YES,     NO_OP,   BAD_KEY,            YES],
  workspaceEditor:   [YES,     YES,       YES,     ROLE,    NO_OP,   BAD_KEY,            YES],
  workspaceAnalyst:  [YES,     ROLE,      YES,     ROLE,    NO_OP,   BAD_KEY,            YES],
  analyst:           [YES,     ROLE,      YES,     ROLE,    NO_OP,   BAD_KEY,            YES],
  removed:           [NO_PAGE, NO_PAGE,   NO_PAGE, NO_PAGE, NO_OP,   BAD_KEY,            YES],
  stranger:          [NO_PAGE, NO_PAGE,   NO_PAGE, NO_PAGE, NO_OP,   BAD_KEY,            YES],
  anonymous:         [NOBODY,  NOBODY,    NOBODY,  NOBODY,  NOBODY,  '401 key_required', NOBODY],
  ownerWriteKey:     [YES,     YES,       NO_KEYS, NO_KEYS, NO_KEYS, YES,                NO_KEYS],
  ownerReadKey:      [YES,     READ_ONLY, NO_KEYS, NO_KEYS, NO_KEYS, YES,                NO_KEYS],
  editorWriteKey:    [YES,     YES,       NO_KEYS, NO_KEYS, NO_KEYS, YES,                NO_KEYS],
  analystReadKey:    [YES,     READ_ONLY, NO_KEYS, NO_KEYS, NO_KEYS, YES,                NO_KEYS],
  demotedWriteKey:   [YES,     ROLE,      NO_KEYS, NO_KEYS, NO_KEYS, YES,                NO_KEYS],
  removedWriteKey:   [BAD_KEY, BAD_KEY,   BAD_KEY, BAD_KEY, BAD_KEY, BAD_KEY,            BAD_KEY],
  strangerWriteKey:  [NO_PAGE, NO_PAGE,   NO_PAGE, NO_PAGE, NO_KEYS, NO_PAGE,            NO_KEYS],
};

const ownersLast = ([a], [b]) => ['workspaceOwner', 'owner'].indexOf(a) - ['workspaceOwner', 'owner'].indexOf(b);

test("`npm run dev` passes every route but the app's on to the server", () => {
  const paths = OPEN.map((route) => route.split(' ')[1].replace(':', ''));
  expect(paths.filter((path) => !SERVER_PATHS.some((pattern) => new RegExp(pattern).test(path)))).toEqual(['/*']);
});

test('every route of the server is in the table', () => {
  const served = JSON.parse(execFileSync(process.execPath, [join(__dirname, '../support/route-table.cjs')]).toString());
  expect(served.sort()).toEqual(
    [...Object.values(ROUTES).flat(), ...Object.values(IN_WORKSPACE).flat(), ...OPEN].sort(),
  );
});

test('on every route, each role and key gets exactly what it should, and a stranger nothing', async () => {
  const { owner, pageId } = await publishedPage(server);
  const [editor, analyst, removed] = await Promise.all([1, 2, 3].map(() => joinAs(owner, 'editor')));
  const stranger = await signUp(server);
  const workspace = await workspaceOf(owner, [pageId]);
  const callers = {
    workspaceOwner: await colleagueOf(owner, workspace, 'owner'),
    workspaceEditor: await colleagueOf(owner, workspace, 'editor'),
    workspaceAnalyst: await colleagueOf(owner, workspace, 'analyst'),
    ...{ owner, editor, analyst, removed, stranger, anonymous: new Client(server) },
    ownerWriteKey: await keyOf(owner, 'write'),
    ownerReadKey: await keyOf(owner, 'read'),
    editorWriteKey: await keyOf(editor, 'write'),
    analystReadKey: await keyOf(analyst, 'read'),
    demotedWriteKey: await keyOf(analyst, 'write'),
    removedWriteKey: await keyOf(removed, 'write'),
    strangerWriteKey: await keyOf(stranger, 'write'),
  };
  await owner.must('PATCH', `/api/page/members/${analyst.user.id}`, { role: 'analyst' });
  await owner.must('DELETE', `/api/page/members/${removed.user.id}`);
  const before = await owner.page();

  // Bodies are malformed and ids unknown, so whoever is admitted gets as far as that and changes nothing.
  async function outcome(caller, route) {
    const [method, path] = route.replace('/pages/:id', `/pages/${pageId}`).replace(/:\w+/, 'unknown').split(' ');
    const { status, body } = await on(caller, pageId).request(method, path, method === 'GET' ? undefined : []);
    expect(status).toBeLessThan(500);
    // That this site fetches nothing is said only to those who were admitted.
    const isRefused =
      status === 401 || (status === 403 && body.code !== 'lookup_off') || body.code === 'page_not_found';
    return isRefused ? `${status} ${body.code}` : YES;
  }

  const wrong = [];
  for (const [column, routes] of Object.values(ROUTES).entries()) {
    if (routes === ROUTES.account) expect(await owner.page()).toEqual(before);
    for (const route of routes) {
      const ask = async ([name, expected]) => {
        const got = await outcome(callers[name], route);
        if (got !== expected[column]) wrong.push(`${name} ${route}: ${got}, not ${expected[column]}`);
      };
      // It takes the page out of its workspace, so the workspace's people ask first.
      if (route === 'DELETE /api/page/workspace')
        for (const entry of Object.entries(EXPECTED).sort(ownersLast)) await ask(entry);
      else await Promise.all(Object.entries(EXPECTED).map(ask));
    }
  }
  expect(wrong).toEqual([]);
});

test("on every route of a workspace and its promotions, only its own people's roles count, and no key", async () => {
  const { owner, pageId } = await publishedPage(server);
  const workspace = await workspaceOf(owner, [pageId]);
  const [editor, analyst, removed] = await Promise.all(
    ['editor', 'analyst', 'owner'].map((role) => colleagueOf(owner, workspace, role)),
  );
  const promotion = await startPromotion(removed, [pageId]);
  await owner.must('DELETE', `${workspace.path}/members/${removed.user.id}`);
  const [pageOwner, key] = [await joinAs(owner, 'owner'), await keyOf(owner, 'write')];
  const HIDDEN = '404 hidden';
  // prettier-ignore
  const expected = [
    [new Client(server), NOBODY,  NOBODY,  NOBODY],
    [key,                NO_KEYS, NO_KEYS, NO_KEYS],
    [pageOwner,          HIDDEN,  HIDDEN,  HIDDEN],
    [removed,            HIDDEN,  HIDDEN,  HIDDEN],
    [analyst,            YES,     ROLE,    ROLE],
    [editor,             YES,     YES,     ROLE],
    [owner,              YES,     YES,     YES],
  ];

  const wrong = [];
  for (const [column, routes] of Object.values(IN_WORKSPACE).entries()) {
    for (const route of routes) {
      for (const [row, [caller, ...outcomes]] of expected.entries()) {
        const id = route.includes('promotions') ? promotion.id : workspace.id;
        const [method, path] = route.replace(':id', id).replace(/:\w+/, 'unknown').split(' ');
        const { status, body } = await caller.request(method, path, method === 'GET' ? undefined : []);
        const isHidden = /^(workspace|promotion)_not_found$/.test(body.code);
        const got = isHidden ? HIDDEN : status === 401 || status === 403 ? `${status} ${body.code}` : YES;
        // Anyone may leave, but only an owner removes another.
        const wanted = route === 'DELETE /api/workspaces/:id/members/:userId' ? outcomes[2] : outcomes[column];
        if (status >= 500 || got !== wanted) wrong.push(`${row} ${route}: ${got}, not ${wanted}`);
      }
    }
  }
  expect(wrong).toEqual([]);
});
