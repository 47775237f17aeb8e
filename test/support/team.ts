import { Client, newAccount } from './client';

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
