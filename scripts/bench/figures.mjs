const HEADINGS = ['Work', 'Result', 'Target', 'Measured'];
const rows = [HEADINGS];

/**
 * @param {number[]} values
 * @param {number} share
 */
export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? NaN;

/** @param {number[]} values */
export const median = (values) => percentile(values, 0.5);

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
    Object.fromEntries(names.map((name, index) => [name, median(results[index] ?? [])]))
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
  const target =
    least === undefined ? (most === undefined ? '' : `≤ ${most.toLocaleString('en')}`) : `≥ ${figure(least)}`;
  rows.push([what, isMet ? figure(value) : `**${figure(value)}, missed**`, target, detail]);
  console.error(`[${Math.round(process.uptime())} s] ${rows.at(-1)?.join('  ')}`);
}

/** @type {(what: string, ms: number, baselineMs: number, most?: number) => void} */
export const compareTimes = (what, ms, baselineMs, most) =>
  result(what, ms / baselineMs, { most }, `${figure(ms)} and ${figure(baselineMs)} ms`);

/** In Markdown. */
export function printTable() {
  const widths = HEADINGS.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const rule = widths.map((width) => '-'.repeat(width));
  for (const row of rows.toSpliced(1, 0, rule))
    console.log(`| ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`);
}

/**
 * Runs two loads in turn. The result is the median of each round's ratio, which a slow spell changes little.
 * @param {string} what
 * @param {Parameters<typeof result>[2]} target
 * @param {number} rounds
 * @param {{ load: () => Promise<number>, baseline: () => Promise<number> }} loads each gives its requests a second
 */
export async function compareRates(what, target, rounds, { load, baseline }) {
  const pairs = [];
  while (pairs.length < rounds) pairs.push({ base: await baseline(), rate: await load() });
  const ratios = pairs.map(({ rate, base }) => rate / base);
  const [rate, base] = [median(pairs.map(({ rate }) => rate)), median(pairs.map(({ base }) => base))];
  console.error(`  ${ratios.map(figure).join(', ')}`);
  result(what, median(ratios), target, `${figure(rate)} and ${figure(base)} requests/s`);
}
