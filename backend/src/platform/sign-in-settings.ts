import { type CountryCode, isSupportedCountry } from 'libphonenumber-js/min';
import type { Provider } from '@domain/api/auth';
import { tryUrl } from '@domain/page/url';
import { anyText, listOf, onOrOff, type Rule, wholeNumber } from './setting-rules';

export interface SmsSettings {
  url: string;
  accountSid: string;
  authToken: string;
  from: string;
  countries: CountryCode[];
  dailyLimit: number;
}

export interface SsoSettings extends Provider {
  issuer: string;
  clientId: string;
  clientSecret?: string;
  /** Its addresses count as verified, whatever it says of them. */
  trustsEmail: boolean;
}

/** Gives undefined for a setting that is missing or bad. With `neededBy`, a missing one is a problem too. */
export type ReadSetting = <T>(name: string, rule: Rule<T>, neededBy?: string) => T | undefined;

const LOOPBACK = /^(localhost|.+\.localhost|127\.0\.0\.1|\[::1\])$/;

/** Browsers give passkeys and cryptography only to such an address, and secrets are sent to no other. */
export const isSecureAddress = ({ protocol, hostname }: URL) =>
  protocol === 'https:' || (protocol === 'http:' && LOOPBACK.test(hostname));

const secureAddress = (example: string): Rule<string> => ({
  expected: `an https address, such as ${example}`,
  parse(text) {
    const url = tryUrl(text);
    return url && isSecureAddress(url) && !url.username && !url.search && !url.hash ? text : undefined;
  },
  isSecret: true,
});

const countries: Rule<CountryCode[]> = {
  expected: 'two-letter country codes with commas between them, such as US,GB',
  parse(text) {
    const codes = text.toUpperCase().split(/\s*,\s*/);
    return codes.every((code) => isSupportedCountry(code)) ? codes : undefined;
  },
};

const domains = listOf('email domains with commas between them, such as example.com,example.org', (name) =>
  /^[^\s@/]+\.[^\s@/]+$/.test(name),
);

export function readSms(read: ReadSetting): SmsSettings | undefined {
  const url = read('SMS_URL', secureAddress('https://api.twilio.com'));
  const neededBy = url && 'SMS_URL';
  const [accountSid, authToken, from] = ['SMS_ACCOUNT_SID', 'SMS_AUTH_TOKEN', 'SMS_FROM'].map((name) =>
    read(name, anyText, neededBy),
  );
  const allowed = read('SMS_COUNTRIES', countries, neededBy);
  const dailyLimit = read('SMS_DAILY_LIMIT', wholeNumber(1, 1_000_000)) ?? 100;
  if (!(url && accountSid && authToken && from && allowed)) return undefined;
  return { url: url.replace(/\/$/, ''), accountSid, authToken, from, countries: allowed, dailyLimit };
}

/** Each `SSO_{ID}_…` group of settings is one provider. */
export function readProviders(read: ReadSetting, givenNames: string[]): SsoSettings[] {
  const firstNames = new Map<string, string>();
  for (const name of givenNames.toSorted()) {
    const id = /^SSO_([A-Z\d_]+?)_(ISSUER|CLIENT_ID|CLIENT_SECRET|NAME|DOMAINS|TRUST_EMAIL)$/.exec(name)?.[1];
    if (id && !firstNames.has(id)) firstNames.set(id, name);
  }
  return [...firstNames].flatMap(([id, neededBy]) => {
    const issuer = read(`SSO_${id}_ISSUER`, secureAddress('https://accounts.google.com'), neededBy);
    const clientId = read(`SSO_${id}_CLIENT_ID`, anyText, neededBy);
    const rest = {
      id: id.toLowerCase(),
      name: read(`SSO_${id}_NAME`, anyText) ?? id.charAt(0) + id.slice(1).toLowerCase().replaceAll('_', ' '),
      clientSecret: read(`SSO_${id}_CLIENT_SECRET`, anyText),
      domains: read(`SSO_${id}_DOMAINS`, domains) ?? [],
      trustsEmail: read(`SSO_${id}_TRUST_EMAIL`, onOrOff) === 'on',
    };
    return issuer && clientId ? [{ ...rest, issuer, clientId }] : [];
  });
}
