/** Deep equality for JSON values, whatever the order of their keys. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b || typeof a !== 'object' || typeof b !== 'object' || !a || !b) return a === b;
  const entries = Object.entries(a);
  return (
    entries.length === Object.keys(b).length &&
    entries.every(([key, value]) => isSame(value, (b as Record<string, unknown>)[key]))
  );
}

/** The wanted fields that differ from the current ones, or undefined when none does. */
export function changedFields<T extends object>(current: T, wanted: Partial<T>): Partial<T> | undefined {
  const changed = Object.entries(wanted).filter(
    ([key, value]) => value !== undefined && !isSame(value, current[key as keyof T]),
  );
  return changed.length > 0 ? (Object.fromEntries(changed) as Partial<T>) : undefined;
}

/** Parses a field of a partial update, leaving an absent one absent. */
export function ifGiven<In, Out>(value: In | undefined, parse: (value: In) => Out): Out | undefined {
  return value === undefined ? undefined : parse(value);
}

/** The fields of a partial update that are not undefined. */
export const givenFields = (input: object): Record<string, unknown> =>
  Object.fromEntries(Object.entries(input).filter(([, value]) => value !== undefined));
