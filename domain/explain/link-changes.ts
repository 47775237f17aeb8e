import type { LinkChange } from '../api/explanation';
import type { Pair } from './split-change';

/**
 * Says what became of a link. `lineups` are the ids of the visible targets, in page order: at the start of the period
 * before, between the two, and at the end, as far as the page existed then.
 */
export function changeOfLink(linkId: string, [before, now]: Pair, lineups: string[][]): LinkChange | undefined {
  const isIn = lineups.map((ids) => ids.includes(linkId));
  // Such as a feed's item, or a link for one weekend.
  if (!isIn.includes(true)) return before === 0 ? 'linkCame' : now === 0 ? 'linkWent' : undefined;
  // If it both came and went, its clicks say which weighed more.
  if (isIn.includes(false) && isIn[0] === isIn.at(-1)) return now < before ? 'linkWent' : 'linkCame';
  if (isIn.includes(false)) return isIn[0] ? 'linkWent' : 'linkCame';

  // One link that jumps shifts the others by a place, which is no move of theirs, unless from the top.
  const staying = lineups.map((ids) => new Set(ids));
  const places = lineups.map((ids) => ids.filter((id) => staying.every((set) => set.has(id))).indexOf(linkId));
  const [highest, lowest] = [Math.min(...places), Math.max(...places)];
  return lowest - highest > (highest === 0 ? 0 : 1) ? 'linkMoved' : undefined;
}
