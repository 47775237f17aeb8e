import { resolve } from 'node:path';
import { SIGNUP_MODES, type SignupMode } from '@domain/api/site';
import type { Message } from '@domain/messages/message';
import { msg } from '@domain/messages/request.generated';
import { OperatorError } from './operator-error';
import {
  anyText,
  choice,
  connectionString,
  dnsServers,
  headerName,
  host,
  ipAddresses,
  path,
  proxyCount,
  sender,
  smtpAddress,
  token,
  username,
  usernames,
  webAddress,
  wholeNumber,
} from './setting-rules';
import {
  isSecureAddress,
  readProviders,
  type ReadSetting,
  readSms,
  type SmsSettings,
  type SsoSettings,
} from './sign-in-settings';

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
  readonly eventstoreUrl?: string;
  readonly signups: SignupMode;
  readonly reservedUsernames: string[];
  /** Empty for the system's own. */
  readonly dnsServers: string[];
  readonly webhooks: boolean;
  /** Whether an invitation lets someone make an account. */
  readonly invitedSignups: boolean;
  readonly rootPage?: string;
  readonly metricsToken?: string;
  readonly mongodBinary?: string;
  readonly smtpUrl?: string;
  readonly mailFrom?: string;
  readonly sms?: SmsSettings;
  readonly providers: SsoSettings[];
  readonly solana: boolean;
  readonly captcha: boolean;
  readonly operatorName?: string;
  readonly operatorContact?: string;
  readonly countryDatabase?: string;
  /** In lower case: the header in which the site's CDN names a visitor's country. */
  readonly countryHeader?: string;
  readonly visitorId: 'stored' | 'daily';
  /** How long traffic is kept, if not for good. */
  readonly retentionDays?: number;
  readonly rateLimits: boolean;
  readonly maxVisitorSockets: number;
  /** For each of the two threads that scan traffic. */
  readonly scanBytes: number;
  /** For the uploads of all the pages that one account owns. */
  readonly accountUploadBytes: number;
  readonly siteUploadBytes: number;
  readonly linkLookup: boolean;
  readonly linkLookupAllowed: string[];
  readonly accessTokenSeconds: number;
  readonly logFormat: 'json' | 'text';

  /** Whom to ask, to fit into a sentence. */
  get operator(): Message | string {
    return this.operatorContact ?? this.operatorName ?? msg.theOperator();
  }

  constructor(environment: Environment) {
    const problems: string[] = [];
    const read: ReadSetting = (name, { expected, parse, isSecret }, neededBy) => {
      const text = environment[name]?.trim();
      const value = text ? parse(text) : undefined;
      if (text && value === undefined)
        problems.push(`${name} must be ${expected}${isSecret ? '' : `, not "${text}"`}.`);
      if (!text && neededBy) problems.push(`${name} must be set when ${neededBy} is.`);
      return value;
    };

    this.port = read('PORT', wholeNumber(1, 65535)) ?? 3000;
    this.host = read('HOST', host) ?? '127.0.0.1';
    this.dataDir = read('DATA_DIR', path) ?? resolve('data');
    this.publicUrl = read('PUBLIC_URL', webAddress) ?? `http://localhost:${this.port}`;
    this.basePath = new URL(this.publicUrl).pathname.replace(/\/$/, '');
    this.trustedProxies = read('TRUST_PROXY', proxyCount) ?? 0;
    this.mongodbUrl = read('MONGODB_URL', connectionString('mongodb', 'mongodb+srv'));
    this.eventstoreUrl = read(
      'EVENTSTORE_URL',
      connectionString('esdb', 'esdb+discover', 'kurrentdb', 'kurrentdb+discover'),
    );
    this.signups = read('SIGNUPS', choice(...SIGNUP_MODES)) ?? 'open';
    this.reservedUsernames = read('RESERVED_USERNAMES', usernames) ?? [];
    this.dnsServers = read('DNS_SERVERS', dnsServers) ?? [];
    this.webhooks = read('WEBHOOKS', choice('on', 'off')) !== 'off';
    this.invitedSignups = read('INVITED_SIGNUPS', choice('on', 'off')) === 'on' || this.signups !== 'closed';
    this.rootPage = read('ROOT_PAGE', username);
    this.metricsToken = read('METRICS_TOKEN', token);
    this.mongodBinary = read('MONGOD_BINARY', path);
    this.smtpUrl = read('SMTP_URL', smtpAddress);
    this.mailFrom = read('MAIL_FROM', sender, this.smtpUrl && 'SMTP_URL');
    this.sms = readSms(read);
    this.providers = readProviders(
      read,
      Object.keys(environment).filter((name) => environment[name]?.trim()),
    );
    this.solana = read('SOLANA_SIGN_IN', choice('on', 'off')) === 'on';
    this.captcha = read('CAPTCHA', choice('on', 'off')) === 'on';
    this.operatorName = read('OPERATOR_NAME', anyText);
    this.operatorContact = read('OPERATOR_CONTACT', anyText);
    this.countryDatabase = read('COUNTRY_DATABASE', path);
    this.countryHeader = read('COUNTRY_HEADER', headerName);
    this.visitorId = read('VISITOR_ID', choice('stored', 'daily')) ?? 'stored';
    this.retentionDays = read('TRAFFIC_RETENTION_DAYS', wholeNumber(1, 36_500));
    this.rateLimits = read('RATE_LIMITS', choice('on', 'off')) !== 'off';
    this.maxVisitorSockets = read('MAX_VISITOR_SOCKETS', wholeNumber(0, 1_000_000)) ?? 5000;
    this.scanBytes = ((read('REPORT_MEMORY_MB', wholeNumber(2, 16_000)) ?? 256) * 2 ** 20) / 2;
    this.accountUploadBytes = (read('ACCOUNT_UPLOADS_MB', wholeNumber(1, 100_000_000)) ?? 500) * 2 ** 20;
    this.siteUploadBytes = (read('SITE_UPLOADS_MB', wholeNumber(1, 100_000_000)) ?? 20_480) * 2 ** 20;
    this.linkLookup = read('LINK_LOOKUP', choice('on', 'off')) !== 'off';
    this.linkLookupAllowed = read('LINK_LOOKUP_ALLOW', ipAddresses) ?? [];
    this.accessTokenSeconds = read('ACCESS_TOKEN_SECONDS', wholeNumber(1, 86_400)) ?? 900;
    this.logFormat =
      read('LOG_FORMAT', choice('json', 'text')) ?? (environment.NODE_ENV === 'production' ? 'json' : 'text');

    if (this.captcha && !isSecureAddress(new URL(this.publicUrl)))
      problems.push('CAPTCHA needs an https PUBLIC_URL, as browsers cannot solve it on any other.');
    if (this.countryHeader && this.trustedProxies === 0)
      problems.push('TRUST_PROXY must count the CDN when COUNTRY_HEADER is set.');
    const routed = this.providers.flatMap(({ domains }) => [...new Set(domains)]);
    for (const domain of routed.filter((each, index) => routed.indexOf(each) < index))
      problems.push(`${domain} is in the DOMAINS of two providers.`);
    if (problems.length > 0) throw new OperatorError(problems.join('\n'));
  }
}
