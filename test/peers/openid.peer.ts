import { execFileSync } from 'node:child_process';
import { generateKeyPairSync } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '../support/client';
import { useEmbedded } from '../support/embedded';
import { startProgram } from '../support/program';
import { freePort, Server } from '../support/server';
import { browse } from '../support/sign-in-site';
import { useCleanUp } from './support/clean-up';

const { newFolder } = useEmbedded();
const later = useCleanUp();

async function startGlewlwyd(redirectUri) {
  const [folder, port] = [newFolder(), await freePort()];
  const [url, database, config] = [`http://127.0.0.1:${port}`, join(folder, 'db'), join(folder, 'conf')];
  const schema = readFileSync('/usr/share/dbconfig-common/data/glewlwyd/install/sqlite3');
  execFileSync('sqlite3', [database], { input: schema });
  writeFileSync(
    config,
    `port=${port}; bind_address="127.0.0.1"; external_url="${url}"; login_url="login.html"; api_prefix="api";
    log_mode="console"; cookie_secure=0; session_key="SESSION"; admin_scope="g_admin"; profile_scope="g_profile";
    user_module_path="/usr/lib/glewlwyd/user"; client_module_path="/usr/lib/glewlwyd/client";
    user_auth_scheme_module_path="/usr/lib/glewlwyd/scheme"; plugin_module_path="/usr/lib/glewlwyd/plugin";
    hash_algorithm="SHA512"; database={ type="sqlite3"; path="${database}"; };`,
  );
  later((await startProgram('glewlwyd', ['--config-file', config], port)).stop);

  /** Gives the session's cookies, and a way to call the API with them. */
  async function signIn(username, password) {
    const cookies = new Map();
    async function call(method, path, body) {
      const headers = { 'content-type': 'application/json', cookie: `SESSION=${cookies.get('SESSION')}` };
      const response = await fetch(`${url}/api/${path}`, { method, headers, body: JSON.stringify(body) });
      if (!response.ok) throw new Error(`${path}: ${response.status} ${await response.text()}`);
      return response;
    }
    const [cookie] = (await call('POST', 'auth', { username, password })).headers.getSetCookie();
    return { call, cookies: cookies.set('SESSION', /=([^;]+)/.exec(cookie)[1]) };
  }

  // The schema's first account, in the database that was just made.
  const admin = await signIn('admin', 'password');
  const { privateKey, publicKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const issuer = `${url}/api/oidc`;
  const parameters = {
    iss: issuer,
    'jwt-type': 'rsa',
    'jwt-key-size': '256',
    key: privateKey.export({ type: 'pkcs8', format: 'pem' }),
    cert: publicKey.export({ type: 'spki', format: 'pem' }),
    'jwks-show': true,
    'access-token-duration': 3600,
    'refresh-token-duration': 3600,
    'code-duration': 600,
    'refresh-token-rolling': true,
    'allow-non-oidc': false,
    'auth-type-code-enabled': true,
    'auth-type-id-token-enabled': true,
    ...Object.fromEntries(
      ['token', 'none', 'password', 'client', 'refresh'].map((type) => [`auth-type-${type}-enabled`, false]),
    ),
    'pkce-allowed': true,
    'pkce-required': true,
    'name-claim': 'mandatory',
    'email-claim': 'mandatory',
    scope: [],
  };
  await admin.call('POST', 'mod/plugin', { module: 'oidc', name: 'oidc', display_name: 'OpenID', parameters });
  await admin.call('POST', 'client', {
    client_id: 'linkfold',
    confidential: true,
    password: 'secret',
    redirect_uri: [redirectUri],
    authorization_type: ['code'],
    token_endpoint_auth_method: ['client_secret_basic'],
    enabled: true,
  });
  const ida = { username: 'ida', name: 'Ida Ström', email: 'ida@example.com', password: 'correct horse' };
  await admin.call('POST', 'user', { ...ida, scope: ['openid', 'g_profile'], enabled: true });
  const { call, cookies } = await signIn(ida.username, ida.password);
  await call('PUT', 'auth/grant/linkfold', { scope: 'openid' });
  return { issuer, cookies };
}

test('someone signs up and signs in again through Glewlwyd', async () => {
  const PORT = await freePort();
  const { issuer, cookies } = await startGlewlwyd(`http://127.0.0.1:${PORT}/api/auth/sso/work/callback`);
  const sso = { SSO_WORK_ISSUER: issuer, SSO_WORK_CLIENT_ID: 'linkfold', SSO_WORK_CLIENT_SECRET: 'secret' };
  const server = await Server.start({
    PORT,
    PUBLIC_URL: `http://127.0.0.1:${PORT}`,
    ...sso,
    SSO_WORK_TRUST_EMAIL: 'on',
  });
  later(() => server.dispose());

  async function signOn(client) {
    const { url } = await client.must('POST', '/api/auth/sso', { provider: 'work' });
    // Glewlwyd's own sign-in screen ends by adding this parameter.
    const { hash } = await browse(`${url}&g_continue`, (next) => next.includes('/auth/callback#'), { cookies });
    return (await client.post('/api/auth/sso/finish', Object.fromEntries(new URLSearchParams(hash.slice(1))))).body;
  }

  const client = new Client(server);
  const first = await signOn(client);
  expect(first).toMatchObject({ code: 'username_required', displayName: 'Ida Ström' });
  await client.signIn('/api/auth/finish-sign-up', { ticket: first.ticket, username: 'ida', displayName: 'Ida' });
  expect((await signOn(new Client(server))).user).toMatchObject({ id: client.user.id, email: 'ida@example.com' });
});
