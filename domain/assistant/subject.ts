import { msg } from '../messages/assistant.generated';
import type { Message } from '../messages/message';
import { USUAL_PERIOD } from './periods';
import { linkIn, type Scope } from './scope';
import { type Dimension, isOfClicks, isOfTime, type Measure, type Order, type Terms } from './vocabulary';

/** What a question wants from a report. Without `measures`, that is a summary. */
export type Subject =
  | { kind: 'figures'; measures: Measure[]; withBefore: boolean }
  | { kind: 'ranking'; of: Dimension[]; by: Measure; order: Order; rows?: number }
  | { kind: 'rowCount'; of: Dimension }
  | { kind: 'share' }
  | { kind: 'linkCount' };

const BY_VISIT: Measure[] = ['visitors', 'visits', 'clicks'];
const BY_TIME: Measure[] = ['views', 'clicks'];

/** What the report has for each row. The first is what "best" means. */
const RANKED_BY: Record<Dimension, Measure[]> = {
  linkId: ['clicks', 'clickRate'],
  day: BY_TIME,
  weekday: BY_TIME,
  hour: BY_TIME,
  referrer: BY_VISIT,
  source: BY_VISIT,
  campaign: BY_VISIT,
  visitor: BY_VISIT,
  country: ['visitors'],
  device: ['visitors'],
  browser: ['visitors'],
  system: ['visitors'],
};

export const kindsOf = (of: Dimension) => msg.rowKinds({ of });
export const measureName = (measure: Measure) => msg.measure({ measure });

/** The figures that a question asks for, or else the one that its verb suggests. */
const wanted = ({ measures, implied }: Terms) => (measures.length === 0 && implied ? [implied] : measures);
const narrowsBy = (scopes: Scope[], of: Dimension[]) =>
  scopes.flatMap(({ names }) => names).filter(({ filter }) => of.includes(filter));

/** The subject that uses all of a question's terms, or else a message that says why there is none. */
export function subjectOf(terms: Terms, scopes: Scope[]): Subject | Message {
  const { measures, dimensions, orders, implied } = terms;
  if (dimensions.length + Number(terms.asksWhere) > 1 || orders.length > 1) return msg.oneQuestion();
  if (implied === 'clicks' && !measures.every(isOfClicks)) return msg.clicksNotPeople();
  if (scopes.some(linkIn) && !wanted(terms).every(isOfClicks)) return msg.onlyClicks();

  const of = rankedBy(terms, scopes);
  if (of.length === 0) return figuresOf(terms, scopes);
  if (terms.asksChange) return msg.noRankingChange();
  return terms.countsRows && orders[0] !== 'none' ? countOf(terms, scopes) : rankingOf(of, terms, scopes);
}

function rankedBy(terms: Terms, scopes: Scope[]): Dimension[] {
  const { dimensions, measures, orders, implied } = terms;
  // "Where are my visitors from?" may mean a site or a country.
  if (terms.asksWhere) return measures.includes('clicks') ? ['referrer'] : ['referrer', 'country'];
  if (dimensions.length > 0 || terms.compares) return dimensions;

  // "What did people click?" and "the fewest clicks" rank links. "Did Vinyl get the most clicks?" does not.
  const isOpen = terms.asksWhich || (orders.length > 0 && scopes.every(({ names }) => names.length === 0));
  const ranksClicks =
    orders.length > 0 && !implied && !terms.asksSummary && measures.every((each) => each === 'clicks');
  return isOpen && (implied === 'clicks' || ranksClicks) ? ['linkId'] : [];
}

function figuresOf(terms: Terms, scopes: Scope[]): Subject | Message {
  const { asksSummary, asksChange, orders } = terms;
  const measures = asksSummary ? terms.measures : wanted(terms);
  // "Which got the most clicks, A or B?" is answered by the figures of both.
  const hasSides = terms.compares && scopes.length > 1;
  if (orders.length > 0 && (!hasSides || orders[0] === 'none')) return msg.whatToRank();
  if (terms.asksShare) {
    const isOneRow = ({ names: [name, ...others] }: Scope) => name && !name.also && others.length === 0;
    const isOfVisitors = measures.every((measure) => measure === 'visitors') && !scopes.some(linkIn);
    return isOfVisitors && scopes.every(isOneRow) && !asksChange ? { kind: 'share' } : msg.sharesByOneThing();
  }
  if (measures.length === 0 && !asksSummary && !hasSides) return msg.whatToCount();
  if (asksChange && !hasSides && scopes.some(({ period }) => period.isRange ?? period.query.range === 'all'))
    return msg.changeNeedsPeriod();
  return { kind: 'figures', measures, withBefore: asksChange || (scopes.length === 1 && measures.length === 0) };
}

function countOf(terms: Terms, scopes: Scope[]): Subject | Message {
  const [[of = 'linkId'], measures] = [terms.dimensions, wanted(terms)];
  const isPlain =
    terms.orders.length === 0 && !terms.asksShare && !terms.isTwofold && narrowsBy(scopes, [of]).length === 0;
  if (of === 'linkId' && measures.length === 0) {
    const isOfNow = scopes.every(({ period, names }) => period === USUAL_PERIOD && names.length === 0);
    return isPlain && isOfNow ? { kind: 'linkCount' } : msg.onlyLinksNow();
  }
  const isCounted = (measure: Measure) =>
    of === 'linkId' ? measure === 'clicks' : measure === 'visitors' || measure === 'visits';
  return isPlain && !isOfTime(of) && measures.every(isCounted) ? { kind: 'rowCount', of } : msg.whatCanBeCounted();
}

function rankingOf(of: Dimension[], terms: Terms, scopes: Scope[]): Subject | Message {
  const [[first = 'linkId'], [order]] = [of, terms.orders];
  const [kinds, offered] = [kindsOf(first), RANKED_BY[first]];
  const usual = terms.implied === 'clicks' || scopes.some(linkIn) ? 'clicks' : (offered[0] ?? 'visitors');
  const [by = usual, ...others] = terms.measures;

  if (others.length > 0 || terms.isTwofold) return msg.oneQuestion();
  if (!offered.includes(by))
    return msg.measureNotRanked({ measure: measureName(by), kinds, offered: offered.map(measureName) });
  if (terms.asksShare && by !== 'visitors') return msg.sharesOnlyOfVisitors();
  if (order === 'none' && first !== 'linkId') return msg.onlyLinksWithoutClicks({ kinds });
  if (first === 'day' && !order) return msg.busiestOrQuietest();
  if (hasOneRow(of, terms, scopes)) return msg.namedAndRanked({ kinds });
  const problem = first === 'linkId' ? problemWithLinks(terms) : undefined;
  return problem ?? { kind: 'ranking', of, by, order: order ?? 'most', rows: terms.rows };
}

function problemWithLinks(terms: Terms): Message | undefined {
  const measures = wanted(terms);
  // In "the best link with TikTok visitors", they are only mentioned.
  if (terms.orders.length > 0 && terms.implied === 'visitors') return undefined;
  if (!measures.every(isOfClicks)) return msg.onlyClicks();
  if (terms.orders.length > 0) return undefined;
  if (terms.asksHowMany && !terms.asksWhich) return msg.nameOneLink();
  return measures.length === 0 && !terms.asksSummary ? msg.whatToCount() : undefined;
}

/** The parts of a block can be ranked, as in "Which Night Drive link did best?" */
function hasOneRow(of: Dimension[], { asksWhich }: Terms, scopes: Scope[]): boolean {
  const isOneDay = ({ period: { from, query } }: Scope) =>
    query.range === 'today' || (from !== undefined && from === query.to);
  if ((of[0] === 'day' || of[0] === 'weekday') && scopes.some(isOneDay)) return true;
  return narrowsBy(scopes, of).some(({ targetIds = [] }) => targetIds.length < 2 || !asksWhich);
}
