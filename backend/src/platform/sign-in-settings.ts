import { type CountryCode, isSupportedCountry } from 'libphonenumber-js/min';
import type { Provider } from '@domain/api/auth';
import { tryUrl } from '@domain/page/url';
import type { SettingReader } from './setting-reader';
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

export function readSms(settings: SettingReader): SmsSettings | undefined {
  const url = settings.read('SMS_URL', secureAddress('https://api.twilio.com'), {
    means:
      'Turns on sign-in by phone, through `https://api.twilio.com` or a service with its Messages API. It needs the next four.',
  });
  const needed = <T>(name: string, rule: Rule<T>, means: string) =>
    settings.read(name, rule, { means, neededBy: url && 'SMS_URL' });
  const accountSid = needed('SMS_ACCOUNT_SID', anyText, "That service's account");
  const authToken = needed('SMS_AUTH_TOKEN', anyText, 'Its secret');
  const from = needed('SMS_FROM', anyText, "A number, a sender id or a messaging service's `MG…` id");
  const allowed = needed(
    'SMS_COUNTRIES',
    countries,
    'Like `US,GB`. Only mobile numbers there are sent anything. One without a country code is read as theirs, if only one fits.',
  );
  const dailyLimit = settings.read('SMS_DAILY_LIMIT', wholeNumber(1, 1_000_000), {
    means: 'Texts in 24 hours, for the whole site',
    byDefault: '100',
  });
  if (!(url && accountSid && authToken && from && allowed)) return undefined;
  return { url: url.replace(/\/$/, ''), accountSid, authToken, from, countries: allowed, dailyLimit };
}

/** Each `SSO_{ID}_…` group of settings is one provider. */
export function readProviders(settings: SettingReader): SsoSettings[] {
  const firstNames = new Map<string, string>();
  for (const name of settings.givenNames.toSorted()) {
    const id = /^SSO_([A-Z\d_]+?)_(ISSUER|CLIENT_ID|CLIENT_SECRET|NAME|DOMAINS|TRUST_EMAIL)$/.exec(name)?.[1];
    if (id && !firstNames.has(id)) firstNames.set(id, name);
  }
  return [...firstNames].flatMap(([id, firstName]) => {
    const read = <T>(part: string, rule: Rule<T>, means: string, neededBy?: string) =>
      settings.read(`SSO_${id}_${part}`, rule, { means, neededBy });
    const issuer = read(
      'ISSUER',
      secureAddress('https://accounts.google.com'),
      'A provider for [single sign-on](sign-in.md#single-sign-on). Identities belong to it, so changing it unlinks them.',
      firstName,
    );
    const clientId = read(
      'CLIENT_ID',
      anyText,
      "The site's id there. Each provider needs this and its issuer.",
      firstName,
    );
    const rest = {
      id: id.toLowerCase(),
      clientSecret: read('CLIENT_SECRET', anyText, 'Left out for a public client'),
      name:
        read('NAME', anyText, 'On its button, in place of the id') ??
        id.charAt(0) + id.slice(1).toLowerCase().replaceAll('_', ' '),
      domains:
        read(
          'DOMAINS',
          domains,
          'Typing an address at one of these domains leads to this provider. Other methods still work.',
        ) ?? [],
      trustsEmail:
        read(
          'TRUST_EMAIL',
          onOrOff,
          '`on` keeps an address that it does not mark verified. Use it only where people cannot choose their own.',
        ) ?? false,
    };
    return issuer && clientId ? [{ ...rest, issuer, clientId }] : [];
  });
}
