import { isIP } from 'node:net';
import { resolve } from 'node:path';
import { tryUrl } from '../../../domain/page/address';
import { OperatorError } from './operator-error';

export type Environment = Record<string, string | undefined>;

/** Everything that an operator can set. Building it checks every value. */
export class Settings {
  readonly port: number;
  readonly host: string;
  readonly dataDir: string;
  /** Without a trailing slash. */
  readonly publicUrl: string;
  /** The path of `publicUrl`: empty, or like `/bio`. */
  readonly basePath: string;
  readonly trustedProxies: number;
  readonly mongodbUrl?: string;
  readonly mongodBinary?: string;
  readonly countryDatabase?: string;
  readonly visitorId: 'stored' | 'daily';
  readonly rateLimits: boolean;
  readonly accessTokenSeconds: number;
  readonly logFormat: 'json' | 'text';

  constructor(environment: Environment) {
    const problems: string[] = [];
    const read = <T>(name: string, { expected, parse, isSecret }: Rule<T>): T | undefined => {
      const text = environment[name]?.trim();
      const value = text ? parse(text) : undefined;
      if (text && value === undefined)
        problems.push(`${name} must be ${expected}${isSecret ? '' : `, not "${text}"`}.`);
      return value;
    };

    this.port = read('PORT', wholeNumber(1, 65535)) ?? 3000;
    this.host = read('HOST', host) ?? '127.0.0.1';
    this.dataDir = read('DATA_DIR', path) ?? resolve('data');
    this.publicUrl = read('PUBLIC_URL', webAddress) ?? `http://localhost:${this.port}`;
    this.basePath = new URL(this.publicUrl).pathname.replace(/\/$/, '');
    this.trustedProxies = read('TRUST_PROXY', proxyCount) ?? 0;
    this.mongodbUrl = read('MONGODB_URL', connectionString('mongodb', 'mongodb+srv'));
    this.mongodBinary = read('MONGOD_BINARY', path);
    this.countryDatabase = read('COUNTRY_DATABASE', path);
    this.visitorId = read('VISITOR_ID', choice('stored', 'daily')) ?? 'stored';
    this.rateLimits = read('RATE_LIMITS', choice('on', 'off')) !== 'off';
    this.accessTokenSeconds = read('ACCESS_TOKEN_SECONDS', wholeNumber(1, 86_400)) ?? 900;
    this.logFormat =
      read('LOG_FORMAT', choice('json', 'text')) ?? (environment.NODE_ENV === 'production' ? 'json' : 'text');

    if (problems.length > 0) throw new OperatorError(problems.join('\n'));
  }
}

interface Rule<T> {
  expected: string;
  /** Gives undefined for a bad value. */
  parse: (text: string) => T | undefined;
  /** May hold a password, so it is never repeated in a message. */
  isSecret?: boolean;
}

function wholeNumber(min: number, max: number): Rule<number> {
  return {
    expected: `a whole number from ${min} to ${max}`,
    parse: (text) => (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max ? Number(text) : undefined),
  };
}

function choice<const T extends string>(...choices: T[]): Rule<T> {
  return { expected: choices.join(' or '), parse: (text) => choices.find((option) => option === text.toLowerCase()) };
}

function connectionString(...schemes: string[]): Rule<string> {
  const prefixes = schemes.map((scheme) => `${scheme}://`);
  return {
    expected: `an address that starts with ${prefixes.join(' or ')}`,
    parse: (text) => (prefixes.some((prefix) => text.startsWith(prefix)) ? text : undefined),
    isSecret: true,
  };
}

const path: Rule<string> = { expected: 'a path', parse: (text) => resolve(text) };

const host: Rule<string> = {
  expected: 'an IP address or host name, such as 127.0.0.1 or 0.0.0.0',
  parse: (text) => (isIP(text) || /^[a-z\d][a-z\d.-]*$/i.test(text) ? text : undefined),
};

const proxyCount: Rule<number> = {
  expected: 'the number of proxies in front of Linkfold, such as 1',
  parse: (text) => (text === 'none' ? 0 : wholeNumber(0, 10).parse(text)),
};

const webAddress: Rule<string> = {
  expected: 'an address such as https://example.com or https://example.com/bio',
  parse(text) {
    const url = /^https?:\/\//i.test(text) ? tryUrl(text) : undefined;
    if (!url || url.username || url.search || url.hash || !/^(\/[\w.~-]+)*\/?$/.test(url.pathname)) return undefined;
    return url.origin + url.pathname.replace(/\/$/, '');
  },
};
