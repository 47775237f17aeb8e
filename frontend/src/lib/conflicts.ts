import { isSame } from '../../../domain/changes';

/** For each field, the saved values that the user may overwrite: those they started from, sent, or chose to replace. */
export type Known<Values> = { [Name in keyof Values]?: Values[Name][] };

/** Unsaved changes, with what is needed to tell the user's own earlier saves from someone else's. */
export interface Draft<Values> {
  changes: Partial<Values>;
  known: Known<Values>;
}

export interface Conflict<Values> {
  name: keyof Values;
  mine: Values[keyof Values];
  theirs: Values[keyof Values];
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

export function conflictsIn<Values extends object>(
  { changes, known }: Draft<Values>,
  saved: Values,
): Conflict<Values>[] {
  return namesIn(changes)
    .map((name) => ({ name, mine: changes[name] as Values[keyof Values], theirs: saved[name] }))
    .filter(({ name, mine, theirs }) => !isSame(mine, theirs) && !isKnown(known, name, theirs));
}
