import { inWords } from '../text';
import type { Name } from './names';
import { type AskedPeriod, takePeriods } from './periods';
import { joinedMarks, type Scope, scopesOf } from './scope';
import { RANKINGS, type Subject, subjectOf } from './subject';
import { takeNames } from './take-names';
import { takeTerms, type Terms } from './vocabulary';
import { Words } from './words';

/** It has several scopes if it sets periods, or the values of one filter, side by side. */
export interface Question {
  subject: Subject;
  scopes: Scope[];
}

/** Why a question gets no figure. */
export interface Declined {
  reason: string;
  /** Whether it has any of the words of statistics. */
  isAboutFigures: boolean;
}

const MOST_SCOPES = 6;
const ONE_AT_A_TIME =
  'I can set only one kind of thing side by side, such as two links or two periods, joined by “and” or “vs”.';

/** Every word has to be read, and everything that was read has to be used. Otherwise the figure would answer another question. */
export function readQuestion(text: string, names: Name[], today: string): Question | Declined {
  const words = new Words(text);
  const mentions = takeNames(words, names, today);
  // Quoted words that name nothing must not be read as a period or a figure.
  const quotes: string[] = [];
  words.replace('" ([^"]+) "', ({ groups: [quote = ''] }) => {
    quotes.push(quote);
    return 'read';
  });
  const periods = takePeriods(words, today);
  const [scopes, hasSides] = [scopesOf(words, periods, mentions), joinedMarks(words).length > 0];
  const terms = takeTerms(words);

  const decline = (reason: string): Declined => ({ reason, isAboutFigures: isAboutFigures(terms, periods) });
  const unread = [...quotes, ...words.unread()];
  if (unread.length > 0) return decline(`I could not read ${inWords(unread.map((run) => `“${run}”`))}.`);
  const unclear = mentions.find((meanings) => meanings.some(({ filter }) => filter !== meanings[0]?.filter));
  if (unclear) return decline(ambiguity(unclear));
  if (periods.some(({ from = today }) => from > today)) return decline('That time has not come yet.');

  if (!scopes) return decline(ONE_AT_A_TIME);
  if (scopes.length > MOST_SCOPES)
    return decline(`That names more than ${MOST_SCOPES} things. For a link, give its whole title.`);
  if (terms.compares && !hasSides) return decline('To compare, name both sides, as in “views today vs yesterday”.');
  const subject = subjectOf(terms, scopes);
  return typeof subject === 'string' ? decline(subject) : { subject, scopes };
}

const isAboutFigures = (terms: Terms, periods: AskedPeriod[]) =>
  [terms.measures, terms.orders, periods, terms.dimensions.filter((each) => each !== 'linkId')].flat().length > 0 ||
  terms.implied !== undefined ||
  terms.asksHowMany ||
  terms.asksShare ||
  terms.asksSummary;

function ambiguity(meanings: Name[]): string {
  const kinds = [
    ...new Set(
      meanings.map(({ filter }) => (filter === 'linkId' ? 'a link on your page' : `a ${RANKINGS[filter].noun}`)),
    ),
  ].join(' or ');
  const { label } = meanings.at(-1) ?? {};
  return `“${label}” could be ${kinds}. Say which, as in “the ${label} link” or “from ${label}”.`;
}
