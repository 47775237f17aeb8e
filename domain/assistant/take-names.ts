import type { Name } from './names';
import { takePeriods } from './periods';
import { type AskedFilter, CLICKS, JOINS, PEOPLE, takeTerms } from './vocabulary';
import { type Found, Words } from './words';

// "Instagram" can be a link on the page, a source or a browser. The words around a name say which.

const THE = '(?:(?:the|my|our|an?) )?(?:" )?';
/** The other name in "from Instagram and TikTok". */
const OTHER = `(?:\\S+ (?:${JOINS}) ${THE})?`;
const endsIn = (pattern: string) => new RegExp(` (?:${pattern}) ${THE}${OTHER}$`, 'u');
const beginsWith = (pattern: string) => new RegExp(`^ (?:" )?(?:(?:${JOINS}) \\S+ )?(?:${pattern}) `, 'u');

const NOUNS: [AskedFilter, noun: string][] = [
  ['linkId', 'links?|icon|button|tickets?'],
  ['campaign', 'campaign'],
  ['browser', 'browser|app'],
];
const AS_NOUN = NOUNS.map(([filter, noun]) => ({ filter, after: beginsWith(noun) }));
const AS_CAMPAIGN = endsIn('campaign');
const AS_AUDIENCE = {
  before: endsIn('from|via|through|in|using'),
  after: beginsWith(`${PEOPLE}|traffic|visits|views|sends?|sent|brings?|brought`),
};
const AS_LINK = {
  before: endsIn(`(?:${CLICKS})(?: on| for)?|(?:rate|ctr) (?:of|on|for)`),
  after: beginsWith(`gets?|got|gotten|receives?|received|(?:been )?(?:clicked|tapped)`),
};

/** Visitors go to a link, and never to a source. In "compare A to B", the word means no direction. */
const AS_DESTINATION = endsIn('(?<!compared? (?:.* )?)to');

const isIn = (context: { before: RegExp; after: RegExp }, { before, after }: Found) =>
  context.before.test(before) || context.after.test(after);
const isQuoted = ({ before, after }: Found) => before.endsWith(' " ') && after.startsWith(' " ');

/** A title such as "Today" or "My links" would otherwise be found in questions that are not about it. */
function isEverydayPhrase(spelling: string, today: string): boolean {
  const words = new Words(spelling);
  takePeriods(words, today);
  takeTerms(words);
  return words
    .unread()
    .every((run) => /^(\d+|last|past|this|since|between|week|month|year|rate|time|page|profile)$/.test(run));
}

/** As in "the Instagram link" or "the campaign spring". */
function filterNamedBy({ before, after }: Found, candidates: Name[]): AskedFilter | undefined {
  const isCampaign = AS_CAMPAIGN.test(before) && candidates.some(({ filter }) => filter === 'campaign');
  return AS_NOUN.find((noun) => noun.after.test(after))?.filter ?? (isCampaign ? 'campaign' : undefined);
}

/** As in "clicks on “Today”" or "how many clicks did Today get". */
const isPlainlyAName = (found: Found) =>
  isQuoted(found) || (found.before.endsWith(' did ') && AS_LINK.after.test(found.after));

const prefer = (names: Name[], test: (name: Name) => boolean) => (names.some(test) ? names.filter(test) : names);

function meaningsOf(spelling: string, candidates: Name[], found: Found): Name[] {
  const noun = AS_DESTINATION.test(found.before) ? 'linkId' : filterNamedBy(found, candidates);
  const isAudience = !noun && isIn(AS_AUDIENCE, found);
  const isLink = noun ? noun === 'linkId' : !isAudience && isIn(AS_LINK, found);

  let names = candidates.filter(({ filter, spellings }) => {
    if (noun) return filter === noun;
    if (filter === 'linkId') return isLink || (!isAudience && spellings.includes(spelling));
    // "New" and "returning" have to describe the visitors.
    if (filter === 'visitor') return AS_AUDIENCE.after.test(found.after) || / (are|were) $/.test(found.before);
    return !isLink || (filter !== 'referrer' && filter !== 'campaign');
  });
  names = prefer(names, ({ spellings }) => spellings.includes(spelling));
  if (isLink) names = prefer(names, ({ filter }) => filter === 'linkId');
  // An app's own browser has the app's name.
  if (names.some(({ filter }) => filter === 'referrer')) names = names.filter(({ filter }) => filter !== 'browser');
  return prefer(names, ({ isUnseen }) => !isUnseen);
}

/** Gives what each name in the question can mean. A name that fits nothing where it stands stays unread. */
export function takeNames(words: Words, names: Name[], today: string): Name[][] {
  const bySpelling = new Map<string, Name[]>();
  for (const name of names)
    for (const spelling of new Set([...name.spellings, ...(name.keywords ?? [])]))
      if (spelling && words.includes(spelling)) bySpelling.set(spelling, [...(bySpelling.get(spelling) ?? []), name]);

  const mentions: Name[][] = [];
  for (const [spelling, candidates] of [...bySpelling].sort(([a], [b]) => b.length - a.length)) {
    const isEveryday = isEverydayPhrase(spelling, today);
    words.replace(spelling.replace(/[$+^|]/g, '\\$&'), (found) => {
      const meanings = isEveryday && !isPlainlyAName(found) ? [] : meaningsOf(spelling, candidates, found);
      if (meanings.length > 0) mentions.push(meanings);
      return meanings[0]?.filter;
    });
  }
  words.replace('" <(\\w+)> "', ({ groups: [mark] }) => mark);
  words.take('campaign <campaign>', 'campaign');
  for (const [filter, noun] of NOUNS) words.take(`<${filter}> (?:${noun})`, filter);
  return mentions;
}
