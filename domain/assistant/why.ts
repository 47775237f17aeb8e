import type { Explained } from '../api/explanation';
import type { Name } from './names';
import { CLICKS, PEOPLE } from './vocabulary';
import { spell } from './words';

/** In "clicks on More" or "the Sales link", the word is part of a name, even of one that is not known. */
const outsideNames = (pattern: string) =>
  new RegExp(
    `(?<!\\b(?:on|for|of|from) (?:the |my |our )?)\\b(?:${pattern})\\b(?! (?:link|button|campaign)\\b(?! clicks))`,
    'g',
  );

const MOVES = outsideNames(
  'fall(?:en|ing)?|fell|drop(?:ped|ping)?|(?:on the )?rise|risen|rising|rose|jump(?:ed)?|(?:in|de)creased?|changed?|(?:go |gone |going |went )?(?:up|down)|(?:so )?(?:low|high)(?:er)?|fewer|less|more',
);
const RESULTS: [Explained, RegExp][] = [
  ['signups', outsideNames('(?:number of )?(?:sign ?ups|subscribers)')],
  ['enquiries', outsideNames('(?:number of )?(?:[ei]nquiries|messages)')],
  ['sales', outsideNames('(?:number of )?(?:sales|orders)')],
];
const NAMES_CLICKS = new RegExp(`\\b(?:${CLICKS})\\b`);
const ADDS_PEOPLE = new RegExp(`\\b(?:and (?:${PEOPLE})|(?:${PEOPLE}) and)\\b`);

const withoutOwnWords = (text: string) =>
  RESULTS.reduce((rest, [, words]) => rest.replace(words, ''), text.replace(MOVES, ''));

export const asksWhy = (text: string) => /^why\b/.test(spell(text)) && spell(text).search(MOVES) >= 0;

/** Turns "why did sales fall last week?" into what to explain, and a plain question that has its period and filters. */
export function readWhy(text: string, names: Name[]): { of: Explained; question: string } | undefined {
  const spelt = `${spell(text).replace(/^why\b/, '')} `;
  // A title such as "Sales" is an everyday phrase here, and needs quotation marks.
  const titles = names
    .flatMap(({ spellings }) => spellings)
    .filter((title) => spelt.includes(` ${title} `) && withoutOwnWords(title).trim())
    .sort((a, b) => b.length - a.length)
    .map((title) => title.replace(/[$+^|]/g, '\\$&'));
  // Every second part is a name or a quote, and stays as it is.
  const parts = spelt.split(new RegExp(`(?<= )(${['"[^"]+"', ...titles].join('|')})(?= )`));
  const own = parts.filter((_, index) => index % 2 === 0).join('|');

  const [result, ...others] = RESULTS.filter(([, words]) => own.match(words));
  const hasClicks = NAMES_CLICKS.test(own);
  if (!own.match(MOVES) || others.length > 0 || (result && (hasClicks || ADDS_PEOPLE.test(own)))) return undefined;
  const rest = parts.map((part, index) => (index % 2 === 0 ? withoutOwnWords(part) : part)).join('');
  return { of: result?.[0] ?? 'clicks', question: hasClicks ? rest : `clicks ${rest}` };
}
