import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';

const BROWSER =
  'Mozilla/5.0 (Linux; Android 14; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Mobile Safari/537.36';
const GIVE_UP_AFTER_MS = 180_000;

/** Like the app and the tracker, it sends a request again, to any server, until one has answered it. */
export class Client {
  token = '';
  /** @type {{ email: string, password: string } | undefined} */
  account;

  /** @param {{ urls: string[], random: () => number, onServerError: (what: string) => void }} site */
  constructor(site) {
    this.site = site;
  }

  /**
   * @param {string} method
   * @param {string} path
   * @param {object} [body]
   * @param {Record<string, string>} [extraHeaders]
   * @returns {Promise<{ status: number, text: string, sentAt: number }>}
   */
  async send(method, path, body, extraHeaders) {
    const { urls, random, onServerError } = this.site;
    const headers = {
      'user-agent': BROWSER,
      'idempotency-key': randomUUID(),
      ...(body && { 'content-type': 'application/json' }),
      ...extraHeaders,
    };
    for (const end = Date.now() + GIVE_UP_AFTER_MS; Date.now() < end; await setTimeout(100)) {
      const sentAt = Date.now();
      const answer = await fetch(urls[Math.floor(random() * urls.length)] + path, {
        method,
        headers: { ...headers, ...(this.token && { authorization: `Bearer ${this.token}` }) },
        body: JSON.stringify(body),
        signal: AbortSignal.timeout(20_000),
      })
        .then(async (response) => ({ status: response.status, text: await response.text(), sentAt }))
        .catch(() => undefined);
      if (answer?.status === 500) onServerError(`${method} ${path}`);
      else if (answer?.status === 401 && this.account && !path.endsWith('/login')) await this.signIn(this.account);
      else if (answer && answer.status !== 503) return answer;
    }
    throw new Error(`${method} ${path} was never answered`);
  }

  /**
   * @param {Parameters<Client['send']>} request
   * @returns {Promise<any>}
   */
  async must(...request) {
    const { status, text } = await this.send(...request);
    if (status >= 400) throw new Error(`${request[0]} ${request[1]}: ${status} ${text.slice(0, 300)}`);
    return /^[[{]/.test(text) ? JSON.parse(text) : text;
  }

  /** @param {{ email: string, password: string }} account */
  async signIn(account) {
    this.account = account;
    this.token = (await this.must('POST', '/api/auth/login', account)).accessToken;
  }
}
