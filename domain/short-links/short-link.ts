import type { Target } from '../blocks/kind';
import { partId } from '../blocks/parts';
import { listOf, optionalAddress, optionalTitle, textOf } from '../blocks/rules';
import { type FieldRules, flag, invalidField, oneOf, record, text } from '../fields';
import { msg } from '../messages/links.generated';
import { parseAddress } from '../page/address';
import { invalid } from '../refusal';
import { MAX_UTM_LENGTH } from '../traffic/tags';

export const RULE_SUBJECTS = ['device', 'country', 'language'] as const;
const RULE_DEVICES = ['ios', 'android', 'desktop'] as const;

export interface RoutingRule {
  by: (typeof RULE_SUBJECTS)[number];
  /** `ios`, `android` or `desktop`; a country like `DE`; or a language like `de`. */
  is: string;
  url: string;
}

export interface ShortLinkFields {
  url: string;
  /** Names it in reports. Empty means that the slug is used. */
  title: string;
  /** The first that fits a visitor wins over `url`. */
  rules: RoutingRule[];
  /** From then on it leads to `fallbackUrl`, or to the page if that is empty. */
  expiresAt: string | null;
  fallbackUrl: string;
  /** The `utm_` parameters that it was opened with go on to the destination. */
  passesTags: boolean;
  /** These three are added where neither the destination nor the visitor has them. */
  utmSource: string;
  utmMedium: string;
  utmCampaign: string;
}

export interface ShortLink extends ShortLinkFields {
  id: string;
  /** It never changes, as it may be in print. */
  slug: string;
}

export const MAX_RULES = 20;

export const SHORT_LINK_DEFAULTS: ShortLinkFields = {
  url: '',
  title: '',
  rules: [],
  expiresAt: null,
  fallbackUrl: '',
  passesTags: true,
  utmSource: '',
  utmMedium: '',
  utmCampaign: '',
};

const SLUG = /^[\w-]{1,64}$/;
/** What a page has below its own address or domain, and the first words of the site's own paths there. */
const ROUTES = /^(legal|privacy|report|visit|files|contacts|dates|tips|api|assets|pictures|live|peek|u)$/;

/** People type what is in print in any letter case. */
export const slugKey = (slug: string) => slug.toLowerCase();

export function parseSlug(typed: string): string {
  const slug = typed.trim().replace(/^\//, '');
  if (!SLUG.test(slug)) throw invalid('slug_invalid', msg.slugInvalid());
  if (ROUTES.test(slugKey(slug))) throw invalid('slug_reserved', msg.slugReserved({ slug }));
  return slug;
}

const address = (value: unknown, name: string) => parseAddress(text(value, name));
const tag = textOf('tag', msg.labelTag(), MAX_UTM_LENGTH);

function parseRule(value: unknown, name: string): RoutingRule {
  const { by, is, url } = record<RoutingRule>({ by: oneOf(RULE_SUBJECTS), is: text, url: address })(value, name);
  if (by === 'device') return { by, is: oneOf(RULE_DEVICES)(is, `${name}.is`), url };
  if (!(by === 'country' ? /^[a-z]{2}$/i : /^[a-z]{2,3}$/i).test(is)) throw invalidField(msg.ruleInvalid({ name, by }));
  return { by, is: by === 'country' ? is.toUpperCase() : is.toLowerCase(), url };
}

/** But for `expiresAt`, which is read in the page's time zone. */
export const SHORT_LINK_RULES: FieldRules<Omit<ShortLinkFields, 'expiresAt'>> = {
  url: address,
  title: optionalTitle,
  rules: (value, name) => listOf(value, name, MAX_RULES).map((rule, index) => parseRule(rule, `${name}[${index}]`)),
  fallbackUrl: optionalAddress,
  passesTags: flag,
  utmSource: tag,
  utmMedium: tag,
  utmCampaign: tag,
};

export const scanId = (link: { id: string }) => partId(link, 'scan');

/** Scans of its QR code are counted apart from taps. */
export function shortLinkTargets({ id, slug, title, url, rules, fallbackUrl }: ShortLink): Target[] {
  const innerUrls = [...rules.map((rule) => rule.url), fallbackUrl].filter(Boolean);
  const tapped = { id, title: title || `/${slug}`, url, innerUrls };
  return [tapped, { ...tapped, id: scanId(tapped), title: `${tapped.title} · QR` }];
}
