import { resolve } from 'node:path';
import { SIGNUP_MODES } from '@domain/api/site';
import type { Message } from '@domain/messages/message';
import { msg } from '@domain/messages/request.generated';
import { OperatorError } from './operator-error';
import * as rules from './setting-rules';
import { isSecureAddress, readProviders, type ReadSetting, readSms } from './sign-in-settings';

export type Environment = Record<string, string | undefined>;

class SettingReader {
  protected readonly problems: string[] = [];
  protected readonly givenNames: string[];
  protected readonly read: ReadSetting;

  constructor(environment: Environment) {
    this.givenNames = Object.keys(environment).filter((name) => environment[name]?.trim());
    this.read = (name, { expected, parse, isSecret }, neededBy) => {
      const text = environment[name]?.trim();
      const value = text ? parse(text) : undefined;
      if (text && value === undefined)
        this.problems.push(`${name} must be ${expected}${isSecret ? '' : `, not "${text}"`}.`);
      if (!text && neededBy) this.problems.push(`${name} must be set when ${neededBy} is.`);
      return value;
    };
  }
}

/** Everything that an operator can set. Building it checks every value. */
export class Settings extends SettingReader {
  readonly port = this.read('PORT', rules.wholeNumber(1, 65535)) ?? 3000;
  readonly host = this.read('HOST', rules.host) ?? '127.0.0.1';
  readonly workers = this.read('WORKERS', rules.workerCount) ?? 1;
  readonly dataDir = this.read('DATA_DIR', rules.path) ?? resolve('data');
  /** Without a trailing slash. */
  readonly publicUrl = this.read('PUBLIC_URL', rules.webAddress) ?? `http://localhost:${this.port}`;
  /** The path of `publicUrl`: empty, or like `/bio`. */
  readonly basePath = new URL(this.publicUrl).pathname.replace(/\/$/, '');
  readonly trustedProxies = this.read('TRUST_PROXY', rules.proxyCount) ?? 0;
  readonly mongodbUrl = this.read('MONGODB_URL', rules.connectionString('mongodb', 'mongodb+srv'));
  readonly eventstoreUrl = this.read(
    'EVENTSTORE_URL',
    rules.connectionString('esdb', 'esdb+discover', 'kurrentdb', 'kurrentdb+discover'),
  );
  readonly signups = this.read('SIGNUPS', rules.choice(...SIGNUP_MODES)) ?? 'open';
  readonly reservedUsernames = this.read('RESERVED_USERNAMES', rules.usernames) ?? [];
  /** Empty for the system's own. */
  readonly dnsServers = this.read('DNS_SERVERS', rules.dnsServers) ?? [];
  readonly webhooks = this.read('WEBHOOKS', rules.onOrOff) !== 'off';
  /** Whether an invitation lets someone make an account. */
  readonly invitedSignups = this.read('INVITED_SIGNUPS', rules.onOrOff) === 'on' || this.signups !== 'closed';
  readonly rootPage = this.read('ROOT_PAGE', rules.username);
  readonly metricsToken = this.read('METRICS_TOKEN', rules.token);
  readonly mongodBinary = this.read('MONGOD_BINARY', rules.path);
  readonly smtpUrl = this.read('SMTP_URL', rules.smtpAddress);
  readonly mailFrom = this.read('MAIL_FROM', rules.sender, this.smtpUrl && 'SMTP_URL');
  private readonly dkimKey = this.read('DKIM_KEY_FILE', rules.rsaKeyFile);
  private readonly dkimSelector = this.read('DKIM_SELECTOR', rules.dnsLabel) ?? 'linkfold';
  readonly dkim = this.dkimKey ? { privateKey: this.dkimKey, keySelector: this.dkimSelector } : undefined;
  /** Of mailings, for all processes together. */
  readonly mailsPerSecond = this.read('MAILING_RATE', rules.wholeNumber(1, 10_000)) ?? 10;
  /** In a day, for all the untrusted pages of an account. */
  readonly mailLimit = this.read('MAILING_DAILY_LIMIT', rules.wholeNumber(0, 10_000_000)) ?? 1000;
  /** In a day, for each trusted page. */
  readonly trustedMailLimit = this.read('MAILING_DAILY_LIMIT_TRUSTED', rules.wholeNumber(0, 10_000_000)) ?? 100_000;
  readonly selling = this.read('SELLING', rules.onOrOff) !== 'off';
  readonly stripeUrl = this.read('STRIPE_API_URL', rules.webAddress) ?? 'https://api.stripe.com';
  readonly sms = readSms(this.read);
  readonly providers = readProviders(this.read, this.givenNames);
  readonly solana = this.read('SOLANA_SIGN_IN', rules.onOrOff) === 'on';
  readonly captcha = this.read('CAPTCHA', rules.onOrOff) === 'on';
  readonly operatorName = this.read('OPERATOR_NAME', rules.anyText);
  readonly operatorContact = this.read('OPERATOR_CONTACT', rules.anyText);
  readonly countryDatabase = this.read('COUNTRY_DATABASE', rules.path);
  /** In lower case: the header in which the site's CDN names a visitor's country. */
  readonly countryHeader = this.read('COUNTRY_HEADER', rules.headerName);
  readonly visitorId = this.read('VISITOR_ID', rules.choice('stored', 'daily')) ?? 'stored';
  /** How long traffic is kept, if not for good. */
  readonly retentionDays = this.read('TRAFFIC_RETENTION_DAYS', rules.wholeNumber(1, 36_500));
  /** Where scheduled backups go. Without it there are none. */
  readonly backupDir = this.read('BACKUP_DIR', rules.path);
  readonly backupHours = this.read('BACKUP_EVERY_HOURS', rules.wholeNumber(1, 744)) ?? 24;
  readonly backupsKept = this.read('BACKUP_KEEP', rules.wholeNumber(1, 1000)) ?? 7;
  /** Public keys. With any, every backup is encrypted to them. */
  readonly backupRecipients = this.read('BACKUP_RECIPIENTS', rules.ageRecipients) ?? [];
  readonly rateLimits = this.read('RATE_LIMITS', rules.onOrOff) !== 'off';
  readonly maxVisitorSockets = this.read('MAX_VISITOR_SOCKETS', rules.wholeNumber(0, 1_000_000)) ?? 5000;
  /** For each of the two threads that scan traffic. */
  readonly scanBytes = ((this.read('REPORT_MEMORY_MB', rules.wholeNumber(2, 16_000)) ?? 256) * 2 ** 20) / 2;
  /** For the uploads of all the pages that one account owns. */
  readonly accountUploadBytes = (this.read('ACCOUNT_UPLOADS_MB', rules.wholeNumber(1, 100_000_000)) ?? 500) * 2 ** 20;
  readonly siteUploadBytes = (this.read('SITE_UPLOADS_MB', rules.wholeNumber(1, 100_000_000)) ?? 20_480) * 2 ** 20;
  readonly linkLookup = this.read('LINK_LOOKUP', rules.onOrOff) !== 'off';
  readonly linkLookupAllowed = this.read('LINK_LOOKUP_ALLOW', rules.ipAddresses) ?? [];
  readonly accessTokenSeconds = this.read('ACCESS_TOKEN_SECONDS', rules.wholeNumber(1, 86_400)) ?? 900;
  readonly logFormat =
    this.read('LOG_FORMAT', rules.choice('json', 'text')) ??
    (this.read('NODE_ENV', rules.anyText) === 'production' ? 'json' : 'text');

  /** Whom to ask, to fit into a sentence. */
  get operator(): Message | string {
    return this.operatorContact ?? this.operatorName ?? msg.theOperator();
  }

  constructor(environment: Environment) {
    super(environment);
    const { problems } = this;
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
