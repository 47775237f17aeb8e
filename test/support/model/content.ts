import { isDeepStrictEqual as same } from 'node:util';

// A page's content, as the model has it: `{title, isActive}` by a link's id, and the bio under `bio`.
// This merge is written from docs/pages.md, and shares no code with the product's.

function mergePart(base, mine, theirs, winner) {
  if (same(mine, base)) return theirs;
  if (same(theirs, base)) return mine;
  const winning = { mine, theirs }[winner];
  if (!mine || !theirs) return winning;
  const field = (name) =>
    mine[name] === base?.[name] ? theirs[name] : theirs[name] === base?.[name] ? mine[name] : winning[name];
  return { title: field('title'), isActive: field('isActive') };
}

function merge(base, mine, theirs, winner) {
  const ids = Object.keys({ ...base, ...mine, ...theirs });
  const parts = ids.map((id) => [id, mergePart(base[id], mine[id], theirs[id], winner)]);
  return Object.fromEntries(parts.filter(([, part]) => part));
}

export const withDraft = (live, { base, content }) => merge(base, content, live, 'mine');

/** A later change wins, but a link that the action added goes even if it was edited since. */
export function withoutAction(live, { before, after }) {
  const merged = Object.entries(merge(after, before, live, 'theirs'));
  return Object.fromEntries(merged.filter(([id]) => before[id] || !after[id]));
}
