import { msg } from '../messages/assistant.generated';
import type { Message } from '../messages/message';
import type { Name } from './names';
import { type AskedPeriod, takePeriods } from './periods';
import { joined, quoted } from './phrases';
import { joinedMarks, type Scope, scopesOf } from './scope';
import { type Subject, subjectOf } from './subject';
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
  reason: Message;
  /** Whether it has any of the words of statistics. */
  isAboutFigures: boolean;
}

const MOST_SCOPES = 6;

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

  const decline = (reason: Message): Declined => ({ reason, isAboutFigures: isAboutFigures(terms, periods) });
  const unread = [...quotes, ...words.unread()];
  if (unread.length > 0) return decline(msg.notRead({ words: unread.map(quoted) }));
  const unclear = mentions.find((meanings) => meanings.some(({ filter }) => filter !== meanings[0]?.filter));
  if (unclear) return decline(ambiguity(unclear));
  if (periods.some(({ from = today }) => from > today)) return decline(msg.notYet());

  if (!scopes) return decline(msg.oneKindAtATime());
  if (scopes.length > MOST_SCOPES) return decline(msg.tooManyThings({ max: MOST_SCOPES }));
  if (terms.compares && !hasSides) return decline(msg.nameBothSides());
  const subject = subjectOf(terms, scopes);
  return 'kind' in subject ? { subject, scopes } : decline(subject);
}

const isAboutFigures = (terms: Terms, periods: AskedPeriod[]) =>
  [terms.measures, terms.orders, periods, terms.dimensions.filter((each) => each !== 'linkId')].flat().length > 0 ||
  terms.implied !== undefined ||
  terms.asksHowMany ||
  terms.asksShare ||
  terms.asksSummary;

function ambiguity(meanings: Name[]): Message {
  const kinds = [...new Set(meanings.map(({ filter }) => filter))].map((filter) => msg.kindOfName({ filter }));
  return msg.ambiguous({ label: meanings.at(-1)?.label ?? '', kinds: joined(msg.either, kinds) });
}
