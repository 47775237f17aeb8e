/** Runs at once, then at most once an interval for each key, and always once more after the last call. */
export function throttlePerKey(intervalMs: number, run: (key: string) => void): (key: string) => void {
  const isOwed = new Map<string, boolean>();
  const fire = (key: string) => {
    isOwed.set(key, false);
    run(key);
    // Not a job: it paces messages to this process's own sockets, which end with it.
    setTimeout(() => (isOwed.get(key) ? fire(key) : isOwed.delete(key)), intervalMs).unref();
  };
  return (key) => (isOwed.has(key) ? void isOwed.set(key, true) : fire(key));
}
