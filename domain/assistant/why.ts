import type { Explained } from '../api/explanation';
import { CLICKS } from './vocabulary';
import { spell } from './words';

const MOVES =
  /\b(?:fall(?:en|ing)?|fell|drop(?:ped|ping)?|rise|risen|rising|rose|jump(?:ed)?|(?:in|de)creased?|changed?|(?:go |gone |going |went )?(?:up|down)|(?:so )?(?:low|high)(?:er)?|fewer|less|more)\b/g;
const RESULTS: [Explained, RegExp][] = [
  ['signups', /\b(?:sign ?ups|subscribers)\b/],
  ['enquiries', /\b(?:[ei]nquiries|messages)\b/],
  ['sales', /\b(?:sales|orders)\b/],
];

/** Turns "why did sales fall last week?" into what to explain, and a plain question that has its period and filters. */
export function readWhy(text: string): { of: Explained; question: string } | undefined {
  const spelt = spell(text);
  if (!/^why\b/.test(spelt) || !spelt.match(MOVES)) return undefined;
  const [of = 'clicks', pattern = /$^/] = RESULTS.find(([, words]) => words.test(spelt)) ?? [];
  const rest = spelt
    .replace(/^why\b/, '')
    .replace(MOVES, '')
    .replace(pattern, '');
  return { of, question: new RegExp(`\\b(?:${CLICKS})\\b`).test(rest) ? rest : `clicks ${rest}` };
}
