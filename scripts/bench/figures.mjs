/**
 * @param {number[]} values
 * @param {number} share
 */
export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? NaN;

/**
 * Runs the contenders in turn, round after round, so that a slow spell hits them alike. Gives each one's median.
 * @template {string} Name
 * @param {number} rounds
 * @param {Record<Name, () => Promise<number>>} contenders
 */
export async function inTurn(rounds, contenders) {
  const names = /** @type {Name[]} */ (Object.keys(contenders));
  /** @type {number[][]} */
  const results = names.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, name] of names.entries()) results[index]?.push(await contenders[name]());
  }
  names.forEach((name, index) => console.error(`  ${name}: ${results[index]?.map(figure).join(', ')}`));
  return /** @type {Record<Name, number>} */ (
    Object.fromEntries(names.map((name, index) => [name, percentile(results[index] ?? [], 0.5)]))
  );
}

/** @param {() => Promise<unknown>} work */
export async function timeOf(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** @param {number} value */
export const figure = (value) => value.toLocaleString('en', { maximumSignificantDigits: 3 });

/**
 * @param {string} what
 * @param {number} value
 * @param {{ least?: number, most?: number }} target
 * @param {string} detail
 */
export function result(what, value, { least, most }, detail = '') {
  const isMet = value >= (least ?? -Infinity) && value <= (most ?? Infinity);
  const target = least === undefined ? (most === undefined ? '' : `≤ ${figure(most)}`) : `≥ ${least}`;
  console.log(
    [
      what.padEnd(50),
      figure(value).padStart(8),
      target.padEnd(9),
      (target && (isMet ? 'met' : 'MISSED')).padEnd(7),
      detail,
    ].join(' '),
  );
}
