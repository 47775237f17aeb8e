import type { HEADLINES } from '../traffic/headlines';
import { NUMBER, numberIn } from './periods';
import type { Words } from './words';

export type Measure = keyof typeof HEADLINES;
export type TimeDimension = 'day' | 'weekday' | 'hour';

/** The filters that the assistant has words for. */
export const ASKED_FILTERS = [
  'country',
  'source',
  'referrer',
  'campaign',
  'device',
  'browser',
  'system',
  'visitor',
  'linkId',
] as const;
export type AskedFilter = (typeof ASKED_FILTERS)[number];

/** What can be ranked: the values of a filter, or times. */
export type Dimension = AskedFilter | TimeDimension;
export type Order = 'most' | 'fewest' | 'none';

export const isOfTime = (of: Dimension): of is TimeDimension => of === 'day' || of === 'weekday' || of === 'hour';

export const isOfClicks = (measure: Measure) => measure === 'clicks' || measure === 'clickRate';

export const PEOPLE = 'visitors?|people|users?|fans?|viewers?|audience|anyone|anybody|someone';
export const CLICKS = 'clicks?|clicked|clicking|taps?|tapped';
export const JOINS = 'and|or|vs|versus|than|against|compared (?:to|with)';

/** What a question's words say, once its names and periods are out. Whether they fit together is not judged here. */
export interface Terms {
  /** The figures that it asks for in so many words. */
  measures: Measure[];
  /** The figure that a verb or a mention of people suggests, if none is asked for. */
  implied?: Measure;
  dimensions: Dimension[];
  orders: Order[];
  /** As in "top 5". Infinity for "each link". */
  rows?: number;
  /** As in "how many countries". */
  countsRows: boolean;
  asksHowMany: boolean;
  asksWhich: boolean;
  /** Where visitors come from. */
  asksWhere: boolean;
  /** It asks both "how many" and "which". */
  isTwofold: boolean;
  asksShare: boolean;
  asksSummary: boolean;
  asksChange: boolean;
  /** It sets one thing against another. */
  compares: boolean;
}

/** What members do themselves is never counted. */
const NOT_MINE = '(?<! (?:i|we) )';
const MARKS = '(?:<\\w+> |of |my |our |the |all )*';

const DIMENSIONS: [Dimension, pattern: string][] = [
  ['weekday', 'days? of (?:the )?week|weekday'],
  ['hour', 'times? of (?:the )?day|hours? of (?:the )?day|(?<=(?:what|which|<order>|by|per) )(?:times?|hours?)'],
  ['day', 'days?'],
  ['source', '(?:source|traffic) types?|types? of (?:source|traffic)|channels?'],
  ['referrer', '(?:traffic )?sources?|referrers?|platforms?|(?<=(?:what|which|<order>) )(?:web)?sites?'],
  ['country', 'country|countries|where in the world'],
  ['campaign', '(?:utm )?campaigns?'],
  ['browser', 'browsers?'],
  ['system', '(?:operating )?systems?|os'],
  ['device', 'devices?(?: types?)?'],
  ['linkId', 'links?|buttons?'],
];

/** In "the link at the top", it is a place and no rank. */
const NOT_A_PLACE = '(?= (?!of |on |in )\\S)';

const ORDERS: [Order, pattern: string][] = [
  [
    'none',
    `(?:no|zero|0)(?= (?:${CLICKS}) )|(?:nobody|no one|never|not|didnt|werent|wasnt)(?= (?:been |get |getting )?(?:${CLICKS}) )`,
  ],
  ['fewest', `least popular|least|fewest|worst|lowest|weakest|quietest|slowest|bottom${NOT_A_PLACE}`],
  [
    'most',
    `(?:most )?popular|most(?: common)?|best|top${NOT_A_PLACE}|highest|busiest|biggest|largest|main|strongest|favou?rite|peak`,
  ],
];

const MEASURES: [Measure, pattern: string][] = [
  ['clickRate', 'ctr|click ?(?:through )?rates?'],
  ['bounceRate', 'bounce rates?'],
  ['duration', '(?:average |avg )?(?:(?:visit |session )?duration|time on (?:page|<page>))'],
  ['views', '(?:page ?|profile )?views|view count'],
  ['visits', 'visits|sessions'],
  ['clicks', 'clicks|taps|click count'],
];

/** The first that a question has counts. */
const IMPLIED: [Measure, pattern: string][] = [
  ['clicks', `${NOT_MINE}(?:${CLICKS})`],
  ['views', `${NOT_MINE}(?:view|viewed|viewing|saw|seen|look at|looked at)`],
  ['visits', `${NOT_MINE}(?:visit|visited|visiting)`],
  ['visitors', PEOPLE],
];

/** People are counted in "how many people" or "views and visitors", and only mentioned in "what did people click". */
const PEOPLE_COUNTED = [
  `(?<=(?:<howMany>|<order>|more|fewer|<measure> and) ${MARKS})(?:unique |different )?(?:${PEOPLE})`,
  `(?:unique )?(?:${PEOPLE})(?= (?:and <measure>|<measure>|count) )`,
  `unique (?:${PEOPLE})`,
].join('|');

const CHANGE = [
  `(?:${JOINS}) (?:the )?(?:previous period|period before)`,
  '(?:going |gone )?up or down|(?:going|gone|go) (?:up|down)|growing|grown?|grew|growth|trends?|trending|changed?',
].join('|');
const SUMMARY = 'stats|statistics|analytics|insights|numbers|figures|summary|overview|report|performance|traffic';
const SHARE = '(?:what )?(?:percentage|percent|proportion|%)|(?:what |(?<=the ))share(?= of )';
const COMPARING = 'or|vs|versus|than|against|compared?|more|fewer|less|better|worse';

/** Words that change no question's meaning. One that can, such as "not", "average", "why" or "it", must never be here. */
const FILLERS = [
  '(?:can|could|may) (?:you|i)(?: please)? (?:see|show|tell|give|list|check|get|have)|let me (?:see|know)',
  'i (?:want|would like) to (?:know|see)|(?:show|tell|give|list|check)(?: me)?(?: about)?|please|thanks|thank you|hi|hey|hello',
  '(?:is|are|was|were) there|there (?:is|are|was|were|been)|(?<=<dimension> )that|(?<!<which> is )an?',
  'is|are|was|were|be|been|being|do|does|did|has|have|had|ive|weve|get|gets|got|gotten|getting|receives?|received',
  'comes?|came|coming|sends?|sent|sending|brings?|brought|drives?|drove|uses?|used|using|performs?|performed|performing|works?|worked',
  'i|we|me|my|our|the|all|any|total|count|amount|of|on|in|at|for|during|over|from|via|with|and|&',
  // "By Monday" is not "on Monday".
  '(?:to|through|by)(?! <period> )',
].join('|');

const takeEach = <Key>(words: Words, table: [Key, string][], mark?: string) =>
  table.filter(([, pattern]) => words.take(pattern, mark)).map(([key]) => key);

function takePage(words: Words): void {
  // Clicks on the link in a bio elsewhere are this page's views, so there the phrase stays unread.
  if (!words.has(CLICKS)) words.take('link in (?:my )?bio(?: page)?|bio link', 'page');
  words.take('(?:my|our|the|this) (?:whole |bio |linkfold )?(?:page|profile)(?! views )', 'page');
}

/** "How is my page doing?" or "How did I do?", but not "How did I get clicks?" */
function takeHowItGoes(words: Words): boolean {
  const isAsked = words.take('how am|how(?= (?:is|are|was|were|has|have|did) (?!(?:i|we) (?!do )))');
  if (isAsked) words.take('doing|going|go|well');
  return isAsked;
}

function takeRows(words: Words): number | undefined {
  let rows: number | undefined;
  words.replace(
    `(?<=(?:top|bottom|best|worst) )(${NUMBER})|(${NUMBER})(?= (?:best|worst|top|most|least) )`,
    ({ groups }) => {
      rows = numberIn(groups[0] ?? groups[1]);
      return rows > 0 ? 'order' : undefined;
    },
  );
  return rows;
}

function takeMeasures(words: Words): Measure[] {
  const asksHowLong = words.has('stay|stayed|spend|spent') && words.take('how long|<howMany> time');
  if (asksHowLong) words.take('stay|stayed|spend|spent|on average');
  const measures = takeEach(words, MEASURES, 'measure');
  return asksHowLong ? [...measures, 'duration'] : measures;
}

function takeDimensions(words: Words): Dimension[] {
  const dimensions = takeEach(words, DIMENSIONS, 'dimension');
  // "When is my best day?" names its unit. Otherwise a habit has an hour, and an event a day.
  if (words.take('when') && !dimensions.some(isOfTime)) dimensions.push(words.has('do|does|are|is') ? 'hour' : 'day');
  return dimensions;
}

/** The steps are in order: later patterns look for the marks that earlier ones leave. */
export function takeTerms(words: Words): Terms {
  takePage(words);
  const asksChange = words.take(CHANGE);
  const asksHowMany = words.take('how (?:many times|many|much|often)|number of', 'howMany');
  const asksShare = words.take(SHARE, 'howMany');
  const asksHowItGoes = takeHowItGoes(words);
  const rows = takeRows(words);
  const orders = takeEach(words, ORDERS, 'order');
  const measures = takeMeasures(words);

  // "Link clicks" and "clicks on my links" are all clicks, and rank no links.
  const picksLinks =
    orders.length > 0 ||
    asksHowItGoes ||
    words.has('(?:which|by|per|each)(?: \\S+)* links?|what links?|<howMany> links');
  if (!picksLinks && measures.some(isOfClicks)) words.take('links|link(?= <measure> )');
  const dimensions = takeDimensions(words);
  words.take('(?<=<howMany> )(?:different|active|visible) <dimension>', 'dimension');
  const countsRows = words.has('<howMany> <dimension>');
  const isByRow = words.take(
    '(?:per|each|(?:broken down |breakdown )?by)(?= (?:of )?(?:my )?<dimension> )|(?<=<dimension> )breakdown',
  );
  const asksWhere = words.has('from') && words.take('where');
  const asksWhich = words.take(`(?:which|what)(?! (?:${PEOPLE}) )`, 'which');
  const isTwofold = asksHowMany && (asksWhere || words.has('<which> <dimension>'));

  if (words.take(PEOPLE_COUNTED)) measures.push('visitors');
  const [implied] = takeEach(words, IMPLIED);
  const asksSummary = words.take(SUMMARY) || asksHowItGoes;
  if (words.has('compared?')) words.take('to');
  const compares = words.take(COMPARING);
  words.take(FILLERS);

  return {
    ...{ measures: [...new Set(measures)], implied, dimensions, orders, countsRows, isTwofold, compares },
    ...{ asksHowMany, asksWhere, asksShare, asksSummary, asksChange },
    rows: rows ?? (isByRow ? Infinity : undefined),
    asksWhich: asksWhich || isByRow,
  };
}
