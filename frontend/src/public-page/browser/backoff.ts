/** How long to wait after this many failures in a row: 1 s, 2 s, 4 s and so on. */
export const backoffMs = (failures: number, longestMs: number) => Math.min(500 * 2 ** failures, longestMs);
