import type { TrafficReport } from '../api/analytics';
import type { PageView } from '../api/page';
import { nameOf } from '../blocks/block';
import { PLATFORM_IDS, platformAt, platformOf } from '../page/platforms';
import { pageTargets } from '../page/targets';
import type { Filters } from '../traffic/dimensions';
import { countryName, OTHER_ROW } from '../traffic/filters';
import type { AskedFilter } from './vocabulary';
import { spell } from './words';

/** One value of one of the report's filters, with the ways in which a question may spell it. */
export interface Name {
  filter: AskedFilter;
  value: string;
  /** As the report shows it. */
  label: string;
  spellings: string[];
  /** Single words of a link's title. They count only where a link is clearly meant. */
  keywords?: string[];
  /** For a link: the targets whose clicks it sums. */
  targetIds?: string[];
  /** A source that this page is known never to have had. */
  isUnseen?: boolean;
  /** What it implies besides. */
  also?: Filters;
}

const named = (filter: AskedFilter, value: string, label: string, ...others: string[]): Name => ({
  filter,
  value,
  label,
  spellings: [...new Set([label, ...others].map(spell))],
});

const PLAIN_NAMES: Name[] = [
  named('device', 'mobile', 'Mobile', 'phone', 'phones', 'mobiles', 'mobile phones', 'mobile devices', 'smartphones'),
  named('device', 'tablet', 'Tablet', 'tablets'),
  named('device', 'desktop', 'Desktop', 'desktops', 'computer', 'computers'),
  { ...named('device', 'mobile', 'iPhone', 'iphones'), also: { system: 'iOS' } },
  named('visitor', 'new', 'New', 'first time'),
  named('visitor', 'returning', 'Returning', 'repeat'),
  named('source', 'search', 'Search', 'search engines', 'a search engine'),
  named('source', 'social', 'Social', 'social media', 'social networks'),
  named('source', 'referral', 'Referral'),
  named('referrer', 'Direct', 'Direct', 'directly'),
  named('referrer', 'QR code', 'QR code', 'qr', 'qr codes'),
  ...['Chrome', 'Safari', 'Firefox', 'Edge', 'Opera'].map((name) => named('browser', name, name)),
  ...['iOS', 'Android', 'Windows', 'Linux'].map((name) => named('system', name, name)),
  named('system', 'macOS', 'macOS', 'mac', 'macs'),
];

const OTHER_SPELLINGS: Record<string, string[]> = {
  Instagram: ['insta', 'ig'],
  Facebook: ['fb'],
  YouTube: ['yt'],
  TikTok: ['tik tok'],
  X: ['twitter'],
  Twitter: ['x'],
  'United States': ['usa', 'the us', 'the u s', 'america'],
  'United Kingdom': ['uk', 'britain', 'great britain'],
  'United Arab Emirates': ['uae'],
  'South Korea': ['korea'],
  Türkiye: ['turkey'],
  Czechia: ['czech republic'],
  'Hong Kong SAR China': ['hong kong'],
};
const withSpellings = (filter: AskedFilter, value: string, label = value) =>
  named(filter, value, label, ...(Object.hasOwn(OTHER_SPELLINGS, label) ? (OTHER_SPELLINGS[label] ?? []) : []));

let countries: Name[] | undefined;

/** Every pair of letters that names a country today. */
function allCountries(): Name[] {
  const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
  const isCountry = (code: string) =>
    !/^(E[UZ]|QO|UN|X[ABX]|ZZ)$/.test(code) &&
    countryName(code) !== code &&
    new Intl.Locale(`und-${code}`).region === code;
  return (countries ??= letters
    .flatMap((first) => letters.map((second) => first + second))
    .filter(isCountry)
    .map((code) => withSpellings('country', code, countryName(code))));
}

/** By its whole title, and by the part that tells it from the rest of its block: "Spotify" of a release, or the place of a date. */
function link(id: string, label: string, titles: string[], targetIds = [id]): Name {
  const parts = titles.map((title) => title.replace(/^.* · |, \d{4}-\d\d-\d\d$/g, ''));
  const wholes = [...titles, ...parts].flatMap((title) => [title, title.replace(/\p{So}|\p{Emoji_Modifier}/gu, ' ')]);
  const spellings = wholes.flatMap((title) => withSpellings('linkId', id, title).spellings).filter(Boolean);
  const keywords = parts.flatMap((part) => spell(part).match(/\p{L}[\p{L}\p{M}]{2,}/gu) ?? []);
  return { filter: 'linkId', value: id, label, spellings: [...new Set(spellings)], keywords, targetIds };
}

function linkNames(page: PageView, now: number, past?: TrafficReport): Name[] {
  const targets = pageTargets(page, now);
  const clicked = new Map(past?.topLinks.map((row) => [row.linkId, row]));
  const pastTitles = (id: string) =>
    [clicked.get(id) ?? [], clicked.get(id)?.history ?? []].flat().map(({ title }) => title);
  // A block with several targets, or a group, stands for their sum.
  const sums = page.blocks.flatMap((block) => {
    const members = page.blocks.filter((each) => each === block || (each.kind === 'link' && each.groupId === block.id));
    const ids = targets.filter(({ itemId }) => members.some(({ id }) => id === itemId)).map(({ id }) => id);
    const isSum = ids.length > 0 && !ids.includes(block.id) && block.kind !== 'text' && block.kind !== 'footer';
    return isSum ? link(block.id, nameOf(block), [nameOf(block)], ids) : [];
  });
  const ids = new Set(targets.map(({ id }) => id));
  return [
    ...sums,
    ...targets.map(({ id, title }) => link(id, title, [title, ...pastTitles(id)])),
    ...[...clicked.values()].flatMap(({ linkId, title }) =>
      ids.has(linkId) ? [] : link(linkId, title, pastTitles(linkId)),
    ),
  ];
}

/** A source that the report knows only by its host, such as `mira.bandcamp.com`, is also spelled as its service. */
function sourceNames({ referrers }: TrafficReport): Name[] {
  const seen = rowNames('referrer', referrers).map((name) => {
    const platform = platformAt(`https://${name.value}`);
    return platform ? { ...name, spellings: [...name.spellings, spell(platformOf(platform).label)] } : name;
  });
  const services = PLATFORM_IDS.map(platformOf).flatMap(({ label, hosts }) => (hosts ? label : []));
  const unseen = ['Google', ...services]
    .filter((label) => !seen.some(({ spellings }) => spellings.includes(spell(label))))
    .map((label) => ({ ...withSpellings('referrer', label), isUnseen: true }));
  return [...seen, ...unseen];
}

function rowNames(filter: AskedFilter, rows: { name: string }[]): Name[] {
  const isListed = (row: string) => PLAIN_NAMES.some((name) => name.filter === filter && name.value === row);
  return rows.flatMap(({ name }) => (isNamedRow(name) && !isListed(name) ? withSpellings(filter, name) : []));
}

export const isNamedRow = (name: string) => ![OTHER_ROW, '(none)', 'Unknown'].includes(name);

/** All that a question can narrow a report by. `past` is the report of all time, for the page's sources, campaigns and former titles. */
export function namesOf(page: PageView, now: number, past?: TrafficReport): Name[] {
  const known = [...linkNames(page, now, past), ...PLAIN_NAMES, ...allCountries()];
  if (!past) return known;
  const { campaigns, browsers, operatingSystems } = past;
  return [
    ...known,
    ...sourceNames(past),
    ...rowNames('campaign', campaigns),
    ...rowNames('browser', browsers),
    ...rowNames('system', operatingSystems),
  ];
}
