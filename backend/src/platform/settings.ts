import { SIGNUP_MODES } from '@domain/api/site';
import type { Message } from '@domain/messages/message';
import { msg } from '@domain/messages/request.generated';
import { OperatorError } from './operator-error';
import { type Environment, SettingReader } from './setting-reader';
import * as rules from './setting-rules';
import { isSecureAddress, readProviders, readSms } from './sign-in-settings';

const MB = 2 ** 20;

/** Everything that an operator can set. Building it checks every value, and docs/settings.md is generated from it. */
export class Settings extends SettingReader {
  readonly port = this.read('PORT', rules.wholeNumber(1, 65535), {
    means: 'One port serves the app, API, pages and sockets',
    byDefault: '3000',
  });
  readonly host = this.read('HOST', rules.host, { means: 'The address to listen on', byDefault: '127.0.0.1' });
  /** Without a trailing slash. */
  readonly publicUrl = this.read('PUBLIC_URL', rules.webAddress, {
    means: 'The start of every address that Linkfold gives out. It may have a path. The default follows `PORT`.',
    byDefault: `http://localhost:${this.port}`,
  });
  /** The path of `publicUrl`: empty, or like `/bio`. */
  readonly basePath = new URL(this.publicUrl).pathname.replace(/\/$/, '');
  readonly trustedProxies = this.read('TRUST_PROXY', rules.proxyCount, {
    means: 'The number of proxies in front, a CDN included. Only then are forwarded addresses believed.',
    byDefault: 'none',
  });
  readonly workers = this.read('WORKERS', rules.workerCount, {
    means: '[Server processes](operations.md#scale), or `auto` for one on each core',
    byDefault: '1',
  });
  readonly rootPage = this.read('ROOT_PAGE', rules.username, {
    means: 'A username whose page is [served at `/`](pages.md#addresses-and-sharing)',
  });
  readonly operatorName = this.read('OPERATOR_NAME', rules.anyText, { means: 'Who runs the site' });
  readonly operatorContact = this.read('OPERATOR_CONTACT', rules.anyText, {
    means: 'Shown wherever someone is told whom to ask',
  });

  readonly dataDir = this.read('DATA_DIR', rules.path, {
    means: 'All that the embedded MongoDB stores, its password included',
    byDefault: './data',
  });
  readonly mongodBinary = this.read('MONGOD_BINARY', rules.path, {
    means: 'The embedded mongod, which is otherwise found or installed',
  });
  readonly mongodbUrl = this.read('MONGODB_URL', rules.connectionString('mongodb', 'mongodb+srv'), {
    means: "A replica set to use instead, where one member is enough, or a sharded cluster's `mongos`",
  });
  readonly eventstoreUrl = this.read(
    'EVENTSTORE_URL',
    rules.connectionString('esdb', 'esdb+discover', 'kurrentdb', 'kurrentdb+discover'),
    { means: 'Keeps events in [KurrentDB or EventStoreDB](operations.md#kurrentdb)' },
  );
  readonly backupDir = this.read('BACKUP_DIR', rules.path, {
    means: 'Turns on [scheduled backups](operations.md#back-up-and-restore), into this folder',
  });
  readonly backupHours = this.read('BACKUP_EVERY_HOURS', rules.wholeNumber(1, 744), {
    means: 'The time between them',
    byDefault: '24',
  });
  readonly backupsKept = this.read('BACKUP_KEEP', rules.wholeNumber(1, 1000), {
    means: 'How many stay',
    byDefault: '7',
  });
  readonly backupRecipients =
    this.read('BACKUP_RECIPIENTS', rules.ageRecipients, {
      means: 'Public keys from `age-keygen`, to encrypt every backup to',
    }) ?? [];
  readonly accountUploadBytes =
    this.read('ACCOUNT_UPLOADS_MB', rules.wholeNumber(1, 100_000_000), {
      means: '[Room](files.md#room) for the uploads of all the pages that one account owns',
      byDefault: '500',
    }) * MB;
  readonly siteUploadBytes =
    this.read('SITE_UPLOADS_MB', rules.wholeNumber(1, 100_000_000), {
      means: 'Room for all uploads',
      byDefault: '20480',
    }) * MB;

  readonly smtpUrl = this.read('SMTP_URL', rules.smtpAddress, {
    means:
      'Like `smtps://user:password@host`. New accounts and subscribers are then confirmed by [mail](sign-in.md#mail).',
  });
  readonly mailFrom = this.read('MAIL_FROM', rules.sender, {
    means: 'The sender of all mail',
    neededBy: this.smtpUrl && 'SMTP_URL',
  });
  private readonly dkimKey = this.read('DKIM_KEY_FILE', rules.rsaKeyFile, {
    means: 'A private RSA key, as PEM, to [sign all mail](subscribers.md#limits) with',
  });
  private readonly dkimSelector = this.read('DKIM_SELECTOR', rules.dnsLabel, {
    means: "That key's name in DNS",
    byDefault: 'linkfold',
  });
  readonly dkim = this.dkimKey ? { privateKey: this.dkimKey, keySelector: this.dkimSelector } : undefined;
  readonly mailsPerSecond = this.read('MAILING_RATE', rules.wholeNumber(1, 10_000), {
    means: 'The mails of mailings that the whole site hands over in a second',
    byDefault: '10',
  });
  readonly mailLimit = this.read('MAILING_DAILY_LIMIT', rules.wholeNumber(0, 10_000_000), {
    means: "Mails in a UTC day, for all of an owner's [untrusted](subscribers.md#limits) pages together",
    byDefault: '1000',
  });
  readonly trustedMailLimit = this.read('MAILING_DAILY_LIMIT_TRUSTED', rules.wholeNumber(0, 10_000_000), {
    means: 'The same, for each trusted page',
    byDefault: '100000',
  });

  readonly signups = this.read('SIGNUPS', rules.choice(...SIGNUP_MODES), {
    means: '`invitation` or `closed` [limits who may sign up](moderation.md#names-search-engines-and-sign-ups)',
    byDefault: 'open',
  });
  readonly invitedSignups =
    this.read('INVITED_SIGNUPS', rules.onOrOff, {
      means: 'With `SIGNUPS=closed`, lets someone who is invited to a team make an account, but no page',
      byDefault: 'off',
    }) || this.signups !== 'closed';
  readonly reservedUsernames =
    this.read('RESERVED_USERNAMES', rules.usernames, {
      means: 'More names that nobody can newly take, with commas between them',
    }) ?? [];
  readonly providers = readProviders(this);
  readonly sms = readSms(this);
  readonly solana = this.read('SOLANA_SIGN_IN', rules.onOrOff, {
    means: 'Sign-in with a Solana wallet',
    byDefault: 'off',
  });
  readonly captcha = this.read('CAPTCHA', rules.onOrOff, {
    means: 'A [proof of work](sign-in.md#captcha) before sign-ups and codes',
    byDefault: 'off',
  });
  readonly accessTokenSeconds = this.read('ACCESS_TOKEN_SECONDS', rules.wholeNumber(1, 86_400), {
    means: 'The life of an access token',
    byDefault: '900',
  });

  readonly linkLookup = this.read('LINK_LOOKUP', rules.onOrOff, {
    means:
      '`off` fetches no address that a creator gives: for titles, [feeds and link checks](links.md), imported pictures, or to recognise an own domain behind a CDN',
    byDefault: 'on',
  });
  readonly webhooks = this.read('WEBHOOKS', rules.onOrOff, {
    means: '`off` posts to no address that a creator gives',
    byDefault: 'on',
  });
  readonly linkLookupAllowed =
    this.read('LINK_LOOKUP_ALLOW', rules.ipAddresses, {
      means: 'Private IP addresses that those two may reach all the same, with commas between them',
    }) ?? [];
  readonly dnsServers =
    this.read('DNS_SERVERS', rules.dnsServers, {
      means: "For checking domains, in place of the system's, like `9.9.9.9,10.0.0.5:5353`",
    }) ?? [];
  readonly selling = this.read('SELLING', rules.onOrOff, {
    means: '`off` keeps pages from [selling](selling.md#selling)',
    byDefault: 'on',
  });
  readonly stripeUrl = this.read('STRIPE_API_URL', rules.webAddress, {
    means: 'For a stand-in',
    byDefault: 'https://api.stripe.com',
  });

  readonly visitorId = this.read('VISITOR_ID', rules.choice('stored', 'daily'), {
    means: "`daily` [keeps nothing](analytics.md#keeping-nothing-in-the-browser) in visitors' browsers",
    byDefault: 'stored',
  });
  readonly retentionDays = this.read('TRAFFIC_RETENTION_DAYS', rules.wholeNumber(1, 36_500), {
    means: 'Older views and clicks are [erased](operations.md#erase-or-expire-traffic)',
  });
  readonly countryDatabase = this.read('COUNTRY_DATABASE', rules.path, {
    means: 'A country `.mmdb` file, in place of the bundled one',
  });
  /** In lower case. */
  readonly countryHeader = this.read('COUNTRY_HEADER', rules.headerName, {
    means: "The header in which your CDN names a visitor's country, such as `CF-IPCountry`. No other is believed.",
  });
  /** For each of the two threads that scan traffic. */
  readonly scanBytes =
    (this.read('REPORT_MEMORY_MB', rules.wholeNumber(2, 16_000), {
      means:
        'For each process. The default keeps the last 2.5 million events that reports read. A rush on one page can take half as much again.',
      byDefault: '256',
    }) *
      MB) /
    2;
  readonly maxVisitorSockets = this.read('MAX_VISITOR_SOCKETS', rules.wholeNumber(0, 1_000_000), {
    means: 'For each process. Pages opened past it go without live updates.',
    byDefault: '5000',
  });

  readonly rateLimits = this.read('RATE_LIMITS', rules.onOrOff, {
    means: '`off` is for benchmarks. The daily limits on mailings and texts still hold.',
    byDefault: 'on',
  });
  readonly metricsToken = this.read('METRICS_TOKEN', rules.token, {
    means: 'Turns on `/metrics`, behind this bearer token',
  });
  private readonly isProduction =
    this.read('NODE_ENV', rules.anyText, { means: '`production` makes the log JSON by default' }) === 'production';
  readonly logFormat = this.read('LOG_FORMAT', rules.choice('json', 'text'), {
    means: '`json` goes to stdout, one object a line',
    byDefault: this.isProduction ? 'json' : 'text',
  });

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
