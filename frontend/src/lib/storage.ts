/** A browser's storage throws when it is blocked or full. That ends `work`, and gives undefined. */
export function tryStorage<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
