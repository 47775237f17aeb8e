import { Client, logIn, newAccount } from './client';

/** The same person or key, with every request naming one page. */
export function on(client, pageId) {
  const named = Object.assign(new Client(client.server), {
    token: client.token,
    user: client.user,
    cookies: client.cookies,
  });
  const request = named.request.bind(named);
  named.request = (method, path, body, headers = {}) =>
    request(method, path, body, { 'linkfold-page': pageId, ...headers });
  return named;
}

export const invite = (owner, role, fields = {}) => owner.must('POST', '/api/page/invitations', { role, ...fields });

/** A new account that has no page but the one that it was invited to. */
export async function joinAs(owner, role) {
  const { email, password } = newAccount();
  const { token } = await invite(owner, role);
  return new Client(owner.server).signIn('/api/auth/join', { token, email, password });
}

export async function addMember(owner, client, role) {
  const { pageId } = await client.must('POST', '/api/invitations/accept', { token: (await invite(owner, role)).token });
  return on(client, pageId);
}

export async function addPage(owner, fields = {}) {
  const { username, displayName } = newAccount();
  const page = await owner.must('POST', '/api/pages', { username, displayName, ...fields });
  return Object.assign(on(owner, page.id), { pageId: page.id, username: page.username });
}

export async function keyOf(member, access) {
  const { key } = await member.must('POST', '/api/keys', { name: 'Laptop', access });
  return Object.assign(new Client(member.server), { token: key });
}

/** Like `403 role_forbids`, or just `200`. */
export const outcomeOf = async (request) => {
  const { status, body } = await request;
  return status < 400 ? String(status) : `${status} ${body.code}`;
};

/** Gives an account a copy of its page, a member with a key, and a change by that member. */
export async function growTeam(owner) {
  const copy = await addPage(owner, { copyFrom: owner.user.pageId });
  const editor = await joinAs(copy, 'editor');
  await editor.addLink({ title: 'By the editor' });
  return { copy, editor, key: await keyOf(editor, 'write') };
}

/** Each of an account's pages with its team and history, with the server's own address taken out. */
export async function allPagesOf(server, email) {
  const owner = await logIn(server, email);
  const pages = [];
  for (const summary of await owner.must('GET', '/api/pages')) {
    const read = (path) => on(owner, summary.id).must('GET', `/api/${path}`);
    const [page, members, history] = await Promise.all(['page', 'page/members', 'history'].map(read));
    const picture = (await owner.get(`/pictures/${page.pictureId}.webp`)).bytes.toString('base64');
    pages.push({ summary, page, members, history, picture });
  }
  return JSON.parse(JSON.stringify(pages).replaceAll(server.url, ''));
}
