import type { Difference } from '@domain/api/page';
import { isSame } from '@domain/changes';
import { describeConflict } from '@domain/merge/describe-conflict';
import { merge, type Side } from '@domain/merge/merge';
import { partsOfField } from '@domain/merge/merge-block';
import { LANGUAGE } from './language';

/** For each field, the saved values that the user may overwrite: first the one they started from, then those they sent. */
export type Known<Values> = { [Name in keyof Values]?: Values[Name][] };

/** Unsaved changes, with what is needed to tell the user's own earlier saves from someone else's. */
export interface Draft<Values> {
  changes: Partial<Values>;
  known: Known<Values>;
}

/** `mine` and `theirs` are what the field holds with that side chosen. A list keeps the other's changes to other items. */
export interface Conflict<Values> {
  name: keyof Values;
  mine: Values[keyof Values];
  theirs: Values[keyof Values];
  /** For a list, the items that both changed. */
  differences?: Difference[];
}

export const namesIn = <Values extends object>(values: Partial<Values>) => Object.keys(values) as (keyof Values)[];

export const pick = <Values extends object>(values: Values, names: (keyof Values)[]) =>
  Object.fromEntries(names.map((name) => [name, values[name]])) as Partial<Values>;

export function withKnown<Values extends object>(known: Known<Values>, values: Partial<Values>): Known<Values> {
  const added = namesIn(values).map((name) => [name, [...(known[name] ?? []), values[name]]] as const);
  return { ...known, ...Object.fromEntries(added) };
}

export const isKnown = <Values>(known: Known<Values>, name: keyof Values, value: unknown) =>
  known[name]?.some((each) => isSame(each, value)) ?? false;

/** The value that each change was made to, for the server to merge it with whatever is saved by then. */
export function basesOf<Values extends object>({ changes, known }: Draft<Values>, saved: Values): Partial<Values> {
  const baseOf = (name: keyof Values) =>
    isSame(changes[name], saved[name]) || isKnown(known, name, saved[name]) ? saved[name] : known[name]?.[0];
  return Object.fromEntries(namesIn(changes).map((name) => [name, baseOf(name)])) as Partial<Values>;
}

export function conflictsIn<Values extends object>(draft: Draft<Values>, saved: Values): Conflict<Values>[] {
  const bases = basesOf(draft, saved);
  return namesIn(draft.changes).flatMap((name) => {
    const versions = { base: bases[name], mine: draft.changes[name], theirs: saved[name] };
    const [key, parts] = [String(name), partsOfField(String(name))];
    if (isSame(versions.theirs, versions.base)) return [];
    if (!parts) return { name, mine: versions.mine, theirs: versions.theirs } as Conflict<Values>;

    const preferring = (side: Side) => merge<unknown>(versions, { path: [{ key }], choose: () => side }, parts);
    const { value: mine, conflicts } = preferring('mine');
    if (conflicts.length === 0) return [];
    const differences = conflicts
      .filter(({ path }) => path.length > 1)
      .map((each) => describeConflict(each, () => undefined, LANGUAGE));
    const theirs = preferring('theirs').value;
    return { name, mine, theirs, ...(differences.length > 0 && { differences }) } as Conflict<Values>;
  });
}
