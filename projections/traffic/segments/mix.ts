/** One step of a fast 32-bit hash. It is not for secrets. */
export function mix(state: number, word: number): number {
  const product = Math.imul(Math.imul(state, 0x85ebca6b) ^ word, 0x9e3779b1);
  return (product ^ (product >>> 15)) >>> 0;
}
