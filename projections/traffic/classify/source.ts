import { domainToUnicode } from 'node:url';
import { ReferrerParser } from '@tryghost/referrer-parser';
import { LRUCache } from 'lru-cache';
import { parse as parseHost } from 'tldts';
import { hostIn } from '@domain/hosts/host';
import { PLATFORM_IDS, platformNamed, platformOf } from '@domain/page/platforms';
import type { VisitFacts } from '@domain/traffic/events';
import { KNOWN_SOURCES, TAGS_ONLY, type Source } from './known-sources';

const DIRECT: Source = { name: 'Direct', class: 'direct' };
const ANDROID_PACKAGE = /^(com|org|net|tv|io)\.[a-z]/;
/** A search company's other services, such as its mail or news, are ordinary referrals. */
const SEARCH_SUBDOMAIN = /^(|www\d?|m|wap|html|lite|[a-z]{2}\d?|(.+\.)?(search|images?)(\..+)?)$/;
/** Under a newer suffix, such as .shop, a brand's word is usually someone else's. */
const BRAND_SUFFIX = /^(com|net|org|(\w+\.)?[a-z]{2})$/;

const library = new ReferrerParser();
const byHost = new LRUCache<string, Source>({ max: 10_000, memoMethod: (host) => sourceAt(host) });
const byTag = new LRUCache<string, Source | false>({ max: 10_000, memoMethod: (tag) => sourceSpelt(tag) ?? false });

/** Only a platform's own hosts: a name below one, like a newsletter's, says more as a row of its own. */
const PLATFORM_NAMES = new Map(
  PLATFORM_IDS.map(platformOf).flatMap(({ label, hosts = [] }) => hosts.map((host) => [host, label])),
);

export function classifySource({ utm, referrerHost }: Pick<VisitFacts, 'utm' | 'referrerHost'>, app?: string): Source {
  if (utm?.source) return sourceNamed(utm.source, utm.medium);
  if (referrerHost) return byHost.memo(referrerHost.toLowerCase().replace(/\.$/, ''));
  return app ? sourceNamed(app) : DIRECT;
}

/** The source that a `utm_source`, an app or a filter names. */
export function sourceNamed(input: string, medium = ''): Source {
  const tag = input.trim().toLowerCase();
  return byTag.memo(tag) || { name: tag, class: /^social/i.test(medium) ? 'social' : 'referral' };
}

/** A service's name, host or whole address gives the same row as a referrer from there. */
function sourceSpelt(tag: string): Source | undefined {
  const known = KNOWN_SOURCES.get(tag) ?? KNOWN_SOURCES.get(tag.replace(/[\s_-]/g, ''));
  if (known) return known;
  if (tag === 'direct') return DIRECT;
  const platform = platformNamed(tag);
  const host =
    hostIn(tag.replace(/^(android-app:)?\/\//, '')) ??
    (platform && platformOf(platform).hosts?.find((each) => !each.includes('*')));
  if (host) return byHost.memo(host);

  const { referrerSource: name, referrerMedium: medium } = library.parse('', tag);
  // Its small search engines have names such as Free and WWW, which in a tag mean something else.
  return medium && medium !== 'search' && name?.toLowerCase() === tag ? { name, class: classOf(medium) } : undefined;
}

function sourceAt(host: string): Source {
  const bare = host.replace(/^(www|m)\.(?=.+\.)/, '');
  return (
    listed(host) ??
    byBrand(host) ??
    fromLibrary(host) ?? { name: PLATFORM_NAMES.get(bare) ?? readable(bare), class: 'referral' }
  );
}

const classOf = (medium: string) => (medium === 'search' || medium === 'social' ? medium : 'referral');

const readable = (host: string) => (host.includes('xn--') && domainToUnicode(host)) || host;

/** The host itself, or a domain above it. */
function listed(host: string): Source | undefined {
  const labels = host.split('.');
  const domains = labels.slice(0, -1).map((_, index) => labels.slice(index).join('.'));
  return domains.map((domain) => KNOWN_SOURCES.get(domain)).find(Boolean);
}

function byBrand(host: string): Source | undefined {
  const brand = (word: string | null) => (word && !TAGS_ONLY.has(word) ? KNOWN_SOURCES.get(word) : undefined);
  if (ANDROID_PACKAGE.test(host)) {
    // A package's name starts with its maker's domain, backwards.
    const [suffix, ...words] = host.split('.');
    const sources = [...words.map(brand), fromLibrary(`${words[0]}.${suffix}`)];
    return sources.find((source) => source && source.class !== 'search');
  }
  const { domainWithoutSuffix, publicSuffix, subdomain } = parseHost(host);
  const source = brand(domainWithoutSuffix);
  if (source?.name !== 'Mastodon' && !BRAND_SUFFIX.test(publicSuffix ?? '')) return undefined;
  return source?.class === 'search' && !SEARCH_SUBDOMAIN.test(subdomain ?? '') ? undefined : source;
}

/** The long tail, which it knows by exact host. */
function fromLibrary(host: string): Source | undefined {
  const bare = host.replace(/^www\./, '');
  for (const spelling of new Set([host, bare, `www.${bare}`])) {
    const entry = library.getDataFromUrl({ hostname: spelling, pathname: '/' });
    // It matches prefixes, as t.co in t.coop. Such an entry is found without the last letter too.
    if (!entry || entry === library.getDataFromUrl({ hostname: spelling.slice(0, -1), pathname: '' })) continue;
    const { source: name, medium } = entry;
    const kind = classOf(medium);
    const ours = KNOWN_SOURCES.get(name.toLowerCase().replace('!', ''));
    // It files some of a company's other services under the company's name.
    if (ours && ours.class !== kind) return undefined;
    return ours ?? { name, class: kind };
  }
  return undefined;
}
