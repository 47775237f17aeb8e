// Real OpenID providers on loopback. Whoever is typed into the login form exists.
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import Provider from 'oidc-provider';

const { key, providers } = JSON.parse(process.argv[2]);
const FORM =
  '<!doctype html><link rel="icon" href="data:,"><form method="post"><label>Login <input name="login"></label><button>Go</button></form>';

for (const { port, redirectUri, isLikeApple } of providers) {
  const provider = new Provider(`http://127.0.0.1:${port}`, {
    clients: [{ client_id: 'linkfold', client_secret: 'a+b/c', redirect_uris: [redirectUri] }],
    jwks: { keys: [key] },
    pkce: { required: () => true },
    cookies: { keys: ['test'] },
    // Apple has no scope `profile`, and puts the address in the ID token.
    claims: {
      openid: ['sub', 'name'],
      email: ['email', 'email_verified'],
      [isLikeApple ? 'name' : 'profile']: ['name'],
    },
    conformIdTokenClaims: !isLikeApple,
    features: { devInteractions: { enabled: false } },
    findAccount: (_context, sub) => ({
      accountId: sub,
      claims: () => ({
        sub,
        name: 'Mira Sample',
        email: `${sub.replace('unverified-', '')}@example.com`,
        email_verified: !sub.startsWith('unverified-'),
      }),
    }),
  });
  const serve = provider.callback();
  const server = createServer(async (request, response) => {
    // Both offer either way of sending the secret. Acme holds its client to the header, and Globex to the body.
    if (request.url === '/token' && Boolean(request.headers.authorization) === isLikeApple)
      return response.writeHead(401, { 'content-type': 'application/json' }).end('{"error":"invalid_client"}');
    if (!request.url.startsWith('/interaction/')) return serve(request, response);
    if (request.method === 'GET') return response.writeHead(200, { 'content-type': 'text/html' }).end(FORM);
    const accountId = new URLSearchParams(await text(request)).get('login');
    if (!accountId) return provider.interactionFinished(request, response, { error: 'access_denied' });
    const grant = new provider.Grant({ accountId, clientId: 'linkfold' });
    grant.addOIDCScope('openid email profile');
    await provider.interactionFinished(request, response, {
      login: { accountId },
      consent: { grantId: await grant.save() },
    });
  });
  await new Promise((resolve) => server.listen(port, '127.0.0.1', resolve));
}
process.send('ready');
process.on('disconnect', () => process.exit());
