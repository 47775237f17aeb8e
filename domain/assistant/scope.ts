import type { ReportQuery } from '../api/analytics';
import type { Name } from './names';
import { type AskedPeriod, USUAL_PERIOD } from './periods';
import { ASKED_FILTERS, JOINS } from './vocabulary';
import type { Words } from './words';

/** One report that a question is about. */
export interface Scope {
  period: AskedPeriod;
  names: Name[];
}

export const queryOf = ({ period, names }: Scope): ReportQuery =>
  names.reduce((query, { filter, value, also }) => ({ ...query, ...also, [filter]: value }), period.query);

export const linkIn = ({ names }: Scope) => names.find(({ filter }) => filter === 'linkId');

const SMALL_WORDS = '(?:(?:the|my|from|on|in) )*';
const FILTER = ASKED_FILTERS.join('|');

/** The marks of the periods or names that stand side by side, as in "today vs yesterday". */
export function joinedMarks(words: Words): string[] {
  const joins = words.has('compare') ? `${JOINS}|&|to|with` : `${JOINS}|&`;
  return ['period', ...ASKED_FILTERS].filter((mark) =>
    words.has(`<${mark}> (?:(?:visitors|traffic|do|get) )?(?:(?:better|worse) )?(?:${joins}) ${SMALL_WORDS}<${mark}>`),
  );
}

/** A scope for each side. Undefined if more than one thing has several values, or if nothing joins them. */
export function scopesOf(words: Words, periods: AskedPeriod[], mentions: Name[][]): Scope[] | undefined {
  // "From Germany and on phones" may mean two figures or one.
  if (words.has(`<(${FILTER})> and ${SMALL_WORDS}<(?!\\1>)(?:${FILTER})>`)) return undefined;
  const joined = joinedMarks(words);
  // In "Monday and Tuesday last week", the last period narrows the others.
  if (periods.length > 1 && (!joined.includes('period') || words.has(`<period> (?:(?:the|of|on|in) )*<period>`)))
    return undefined;

  let scopes = (periods.length > 0 ? periods : [USUAL_PERIOD]).map((period): Scope => ({ period, names: [] }));
  for (const filter of ASKED_FILTERS) {
    const own = mentions.filter(([name]) => name?.filter === filter);
    const values = [...new Set(own.flat())];
    if (own.length > 1 && !joined.includes(filter)) return undefined;
    if (values.length > 1 && scopes.length > 1) return undefined;
    if (values.length > 0)
      scopes = scopes.flatMap(({ period, names }) => values.map((name) => ({ period, names: [...names, name] })));
  }
  const contradictsItself = ({ names }: Scope) => names.some(({ also }) => names.some(({ filter }) => also?.[filter]));
  return scopes.some(contradictsItself) ? undefined : scopes;
}
