import { randomBytes, randomUUID } from 'node:crypto';
import { requireOnce } from './jest/require-once';

const { departureIn } = requireOnce(require.resolve('./contract.cjs'));
const { send } = requireOnce(require.resolve('./http.cjs'));

export const PHONE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 18_1 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.1 Mobile/15E148 Safari/604.1';
export const PASSWORD = 'correct horse';

export function newAccount(fields = {}) {
  const name = `user_${randomBytes(5).toString('hex')}`;
  return { username: name, displayName: 'Mira Sample', email: `${name}@example.com`, password: PASSWORD, ...fields };
}

/** An HTTP client that keeps cookies and an access token, as one browser would. */
export class Client {
  cookies = new Map();
  cookiePaths = new Map();
  token;
  user;

  constructor(public server) {}

  async request(method, path, body = undefined, headers = {}) {
    const isRaw = typeof body === 'string' || Buffer.isBuffer(body);
    const payload = isRaw ? body : JSON.stringify(body);
    // The client stands behind the proxy that strips the site's own path.
    const base = new URL(this.server.settings?.PUBLIC_URL ?? this.server.url).pathname.replace(/\/$/, '');
    const cookies = [...this.cookies].filter(([name]) => (base + path).startsWith(this.cookiePaths.get(name) ?? '/'));
    const response = await send(this.server.url + path, payload, {
      method,
      headers: {
        'user-agent': PHONE,
        ...(body !== undefined && {
          'content-type': Buffer.isBuffer(body) ? 'application/octet-stream' : 'application/json',
        }),
        ...(this.token && { authorization: `Bearer ${this.token}` }),
        ...(cookies.length > 0 && { cookie: cookies.map((pair) => pair.join('=')).join('; ') }),
        ...headers,
      },
    });
    for (const cookie of response.headers.getSetCookie()) {
      const [, name, value] = /^([^=]+)=([^;]*)/.exec(cookie);
      this.cookiePaths.set(name, /; Path=([^;]*)/.exec(cookie)?.[1]);
      if (value) this.cookies.set(name, value);
      else this.cookies.delete(name);
    }
    const { status, bytes } = response;
    const isJson = bytes.length > 0 && response.headers.get('content-type')?.includes('application/json');
    const text = bytes.toString();
    const json = isJson ? JSON.parse(text) : undefined;
    const departure = departureIn(method, path, { status, json });
    if (departure) throw new Error(`${method} ${path} departs from the OpenAPI document: ${departure}`);
    return { ...response, body: isJson ? json : text };
  }

  get = (path, headers = {}) => this.request('GET', path, undefined, headers);
  post = (path, body = undefined, headers = {}) => this.request('POST', path, body, headers);
  put = (path, body = undefined) => this.request('PUT', path, body);
  patch = (path, body) => this.request('PATCH', path, body);
  delete = (path, body = undefined) => this.request('DELETE', path, body);

  /** For setting a test up: gives the body, or throws. */
  async must(method, path, body = undefined) {
    const response = await this.request(method, path, body);
    if (response.status >= 300) throw new Error(`${method} ${path}: ${JSON.stringify(response.body)}`);
    return response.body;
  }

  async signIn(path, body) {
    ({ accessToken: this.token, user: this.user } = await this.must('POST', path, body));
    return this;
  }

  page = () => this.must('GET', '/api/page');
  addLink = (fields = {}) =>
    this.must('POST', '/api/links', { title: 'Prints', url: 'https://prints.example', ...fields });
  publish = () => this.must('PATCH', '/api/page', { isPublished: true });

  track(pageId, fields = {}, headers = {}) {
    return this.post('/api/track', { id: randomUUID(), pageId, type: 'view', ...fields }, headers);
  }

  async stats(query = '') {
    await this.server.caughtUp();
    return this.must('GET', `/api/analytics${query}`);
  }
}

export const signUp = (server, fields = {}) => new Client(server).signIn('/api/auth/register', newAccount(fields));

export const logIn = (server, email, password = PASSWORD) =>
  new Client(server).signIn('/api/auth/login', { email, password });

export async function publishedPage(server, fields = {}) {
  const owner = await signUp(server, fields);
  const link = await owner.addLink();
  await owner.publish();
  return { owner, link, pageId: owner.user.pageId, path: `/u/${owner.user.username}`, visitor: new Client(server) };
}
