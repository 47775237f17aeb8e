import { createPrivateKey } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { isIP } from 'node:net';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { bech32 } from '@scure/base';
import { isEmailAddress } from '@domain/accounts/email';
import { parseUsername } from '@domain/page/profile';
import { tryUrl } from '@domain/page/url';
import { refusalFrom } from '@domain/refusal';

export interface Rule<T> {
  expected: string;
  /** Gives undefined for a bad value. */
  parse: (text: string) => T | undefined;
  /** May hold a password, so it is never repeated in a message. */
  isSecret?: boolean;
}

export function wholeNumber(min: number, max: number): Rule<number> {
  return {
    expected: `a whole number from ${min} to ${max}`,
    parse: (text) => (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max ? Number(text) : undefined),
  };
}

export function choice<const T extends string>(...choices: T[]): Rule<T> {
  return { expected: choices.join(' or '), parse: (text) => choices.find((option) => option === text.toLowerCase()) };
}

export function connectionString(...schemes: string[]): Rule<string> {
  const prefixes = schemes.map((scheme) => `${scheme}://`);
  return {
    expected: `an address that starts with ${prefixes.join(' or ')}`,
    parse: (text) => (prefixes.some((prefix) => text.startsWith(prefix)) ? text : undefined),
    isSecret: true,
  };
}

export const onOrOff: Rule<boolean> = {
  expected: 'on or off',
  parse: (text) => (/^(on|off)$/i.test(text) ? text.toLowerCase() === 'on' : undefined),
};

export const path: Rule<string> = { expected: 'a path', parse: (text) => resolve(text) };

export const host: Rule<string> = {
  expected: 'an IP address or host name, such as 127.0.0.1 or 0.0.0.0',
  parse: (text) => (isIP(text) || /^[a-z\d][a-z\d.-]*$/i.test(text) ? text : undefined),
};

export const proxyCount: Rule<number> = {
  expected: 'the number of proxies in front of Linkfold, such as 1',
  parse: (text) => (text === 'none' ? 0 : wholeNumber(0, 10).parse(text)),
};

export const workerCount: Rule<number> = {
  expected: 'a number of processes from 1 to 256, or auto for one on each core',
  parse: (text) => (text.toLowerCase() === 'auto' ? availableParallelism() : wholeNumber(1, 256).parse(text)),
};

export const headerName: Rule<string> = {
  expected: 'the name of a header, such as CF-IPCountry',
  parse: (text) => (/^[a-z][a-z\d-]*$/i.test(text) ? text.toLowerCase() : undefined),
};

export const webAddress: Rule<string> = {
  expected: 'an address such as https://example.com or https://example.com/bio',
  parse(text) {
    const url = /^https?:\/\//i.test(text) ? tryUrl(text) : undefined;
    if (!url || url.username || url.search || url.hash || !/^(\/[\w.~-]+)*\/?$/.test(url.pathname)) return undefined;
    return url.origin + url.pathname.replace(/\/$/, '');
  },
};

export const anyText: Rule<string> = { expected: 'text', parse: (text) => text };

export const smtpAddress: Rule<string> = {
  expected:
    'an address such as smtps://user:password@mail.example.com, with any symbols in the password percent-encoded',
  parse: (text) => (/^smtps?:\/\//.test(text) && tryUrl(text)?.hostname ? text : undefined),
  isSecret: true,
};

export const sender: Rule<string> = {
  expected: 'an email address, or a name and address such as Linkfold <links@example.com>',
  parse: (text) => (isEmailAddress(/^[^<>]*<(.+)>$/.exec(text)?.[1] ?? text) ? text : undefined),
};

export const dnsLabel: Rule<string> = {
  expected: 'letters, digits and hyphens',
  parse: (text) => (/^[a-z\d][a-z\d-]{0,62}$/i.test(text) ? text : undefined),
};

/** Gives the key, as PEM. */
export const rsaKeyFile: Rule<string> = {
  expected: 'the path of a readable file with a private RSA key of at least 1024 bits, as PEM without a passphrase',
  parse(path) {
    try {
      const pem = readFileSync(path, 'utf8');
      const { asymmetricKeyType, asymmetricKeyDetails } = createPrivateKey(pem);
      return asymmetricKeyType === 'rsa' && Number(asymmetricKeyDetails?.modulusLength) >= 1024 ? pem : undefined;
    } catch {
      return undefined;
    }
  },
  // Someone may put the key itself here.
  isSecret: true,
};

export const token: Rule<string> = {
  expected: 'at least 16 characters, without spaces',
  parse: (text) => (/^\S{16,}$/.test(text) ? text : undefined),
  isSecret: true,
};

export const username: Rule<string> = {
  expected: 'a username, such as mira',
  parse: (text) => (refusalFrom(() => parseUsername(text)) ? undefined : text),
};

export function listOf(expected: string, isValid: (item: string) => boolean): Rule<string[]> {
  return {
    expected,
    parse(text) {
      const items = text.toLowerCase().split(/\s*,\s*/);
      return items.every(isValid) ? items : undefined;
    },
  };
}

export const ipAddresses = listOf(
  'IP addresses with commas between them, such as 10.0.0.5,10.0.0.6',
  (address) => isIP(address) > 0,
);

export const dnsServers = listOf(
  'IP addresses with commas between them, each with or without a port, such as 9.9.9.9,10.0.0.5:5353',
  (server) => {
    const [, address = server, port = '53'] = /^([\d.]+):(\d+)$/.exec(server) ?? /^\[(.+)\]:(\d+)$/.exec(server) ?? [];
    return isIP(address) > 0 && wholeNumber(1, 65535).parse(port) !== undefined;
  },
);

export const usernames = listOf(
  'usernames with commas between them, such as billing,acme',
  (name) => username.parse(name) !== undefined,
);

export const ageRecipients: Rule<string[]> = {
  ...listOf('public keys from age-keygen, which start with age1, separated by commas', (key) => {
    const decoded = bech32.decodeUnsafe(key);
    return key.startsWith('age1') && decoded?.prefix === 'age' && decoded.words.length === 52;
  }),
  // Someone may put the private key here.
  isSecret: true,
};
