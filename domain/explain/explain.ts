import type { Explained, ExplanationPart, LinkChange } from '../api/explanation';
import { ifGiven } from '../changes';
import { msg } from '../messages/explain.generated';
import type { Message } from '../messages/message';
import type { Filters } from '../traffic/dimensions';
import { rowName } from '../traffic/row-names';
import type { Split } from './split-change';

const SOURCES_NAMED = 8;
const LINKS_NAMED = 8;
/** A part has to be this much of a change to get a sentence. */
const WORTH_SAYING = 0.2;
/** A source stands out once it takes this much of the others' share of a change in visits, or has nearly all clicks. */
const STANDS_OUT = 0.4;
const NEARLY_ALL = 0.9;

type Part = Omit<ExplanationPart, 'label'> & { label: Message };

interface Sentence {
  text: Message;
  /** What narrows a report to it. */
  filters: Filters;
}

export type NamedLinks = Map<string, { change: LinkChange; title: string }>;

const direction = (amount: number) => (amount > 0 ? 'up' : 'down');
const largestFirst = (a: { clicks: number }, b: { clicks: number }) => Math.abs(b.clicks) - Math.abs(a.clicks);
const total = (parts: { clicks: number }[]) => parts.reduce((sum, { clicks }) => sum + clicks, 0);

/** In whole numbers that add up to the change. `changed` has the links that came, went or moved. */
export function partsOf({ totals, sources, mix, links }: Split, changed: NamedLinks, of: Explained): Part[] {
  const named = links
    .flatMap((link) => ifGiven(changed.get(link.linkId), (facts) => ({ ...link, ...facts })) ?? [])
    // Coming explains no loss, and going no gain.
    .filter(({ change, clicks }) => change !== (clicks > 0 ? 'linkWent' : 'linkCame'));
  const rate = total(links) - total(named);
  const exact: Part[] = [
    ...sources
      .filter(({ visits }) => visits !== 0)
      .sort(largestFirst)
      .slice(0, SOURCES_NAMED)
      .map(({ referrer, visits, clicks }): Part => {
        const values = { count: Math.abs(visits), direction: direction(visits) };
        const source = rowName('referrer', referrer);
        const label = referrer === 'Direct' ? msg.directVisits(values) : msg.sourceVisits({ ...values, source });
        return { kind: 'source', clicks, label, referrer, visits };
      }),
    ...named
      .sort(largestFirst)
      .slice(0, LINKS_NAMED)
      .map(({ linkId, clicks, change: kind, title }) => ({ kind, clicks, label: msg.link({ kind, title }), linkId })),
    { kind: 'mix', clicks: mix, label: msg.mix() },
    { kind: 'rate', clicks: rate, label: msg.rate({ of, direction: direction(rate) }) },
  ];
  const parts = exact
    .map((part) => ({ ...part, clicks: Math.round(part.clicks) }))
    .filter(({ clicks }) => clicks !== 0);
  return [
    ...parts.sort(largestFirst),
    { kind: 'rest', clicks: totals[1] - totals[0] - total(parts), label: msg.rest() },
  ];
}

export function ordinarySentence([before, now]: Split['totals'], of: Explained, isComparable: boolean): Sentence {
  if (!isComparable) return { text: msg.nothingToCompare(), filters: {} };
  return { text: before === now ? msg.unchanged({ of }) : msg.ordinary({ of, before, now }), filters: {} };
}

/** The change, and then its one or two largest causes. */
export function sentencesOf(split: Split, parts: Part[], of: Explained): Sentence[] {
  const change = split.totals[1] - split.totals[0];
  const causes = causesAmong(split, parts)
    .filter(({ clicks }) => clicks / change >= WORTH_SAYING)
    .sort(largestFirst)
    .slice(0, 2);
  let unexplained = Math.abs(change);
  const reasons = causes.flatMap(({ label: cause, clicks, referrer, linkId }) => {
    if (unexplained <= 0) return [];
    const count = Math.min(Math.abs(clicks), unexplained);
    unexplained -= count;
    const share = count === Math.abs(change) ? 'all' : count < Math.abs(clicks) ? 'rest' : 'some';
    return { text: msg.cause({ cause, share, count }), filters: { referrer, linkId } };
  });
  return [
    { text: msg.headline({ of, direction: direction(change), count: Math.abs(change) }), filters: {} },
    ...reasons,
  ];
}

/** If all sources moved alike, the largest would come first only for being the largest. They are then one cause. */
function causesAmong({ sources, totals }: Split, parts: Part[]): Omit<Part, 'kind'>[] {
  const known = parts.filter(({ kind }) => kind !== 'rest');
  const together = total(sources);
  const standsOut = ({ clicks, clicksBefore }: Split['sources'][number]) => {
    const share = clicksBefore / (totals[0] || 1);
    return share > NEARLY_ALL || clicks / together > share + STANDS_OUT * (1 - share);
  };
  const visits = sources.reduce((sum, source) => sum + source.visits, 0);
  if (sources.some(standsOut) || visits * together <= 0) return known;
  const label = msg.allVisits({ count: Math.abs(visits), direction: direction(visits) });
  return [{ clicks: Math.round(together), label }, ...known.filter(({ kind }) => kind !== 'source')];
}
