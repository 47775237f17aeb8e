import { onDraft } from '../blocks';
import { Client, logIn, newAccount } from '../client';
import { everythingOf } from '../site';
import { allPagesOf, outcomeOf } from '../team';
import { shopContentsOf } from './shop';

export const EMAIL = 'fixture@example.com';
export const BLOCKED_NAME = 'blocked_and_gone';

async function preparedOf(server) {
  const owner = await logIn(server, EMAIL);
  const { items } = await owner.must('GET', '/api/subscribers');
  return {
    subscribers: items,
    draft: (await onDraft(owner).request('GET', '/api/page')).body,
    draftLink: (await owner.get('/api/draft')).body.previewUrl,
    file: (await owner.get('/u/fixture_2/files/kit.pdf')).body,
  };
}

async function connectionsOf(server) {
  const owner = await logIn(server, EMAIL);
  const connections = {};
  for (const path of ['webhooks', 'analytics/shares', 'admin/hosts', 'admin/audit', 'site/texts'])
    connections[path] = (await owner.get(`/api/${path}`)).body;
  connections.branding = (await owner.get('/api/site')).body.branding;
  connections['analytics/mail'] = (await owner.get('/api/analytics/mail')).body.frequency;
  connections['domains/allowed'] = (await owner.get('/api/domains/allowed?domain=copy.test')).status;
  const comeback = newAccount({ username: BLOCKED_NAME });
  connections[BLOCKED_NAME] = await outcomeOf(new Client(server).post('/api/auth/register', comeback));
  return connections;
}

/** What the API gives of a fixture. Formats 1 and 2 have no shop. */
export async function contentsOf(server, { hasShop }) {
  const contents = {
    ...(await everythingOf(server, EMAIL)),
    pages: await allPagesOf(server, EMAIL),
    ...(await preparedOf(server)),
    connections: await connectionsOf(server),
    shop: hasShop ? await shopContentsOf(server) : undefined,
  };
  const portable = JSON.stringify(contents)
    .replaceAll(server.url, '')
    .replaceAll(`.test:${server.settings.PORT}`, '.test');
  return JSON.parse(portable);
}
