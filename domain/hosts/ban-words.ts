import type { BanResult } from '../api/admin';
import { counted, inWords } from '../text';

export function describeBans({ added, known, skipped, examples }: BanResult): string {
  return [
    `Banned ${counted(added, 'host')}.`,
    ...(known > 0 ? [`${known.toLocaleString('en')} ${known === 1 ? 'was' : 'were'} banned already.`] : []),
    ...(skipped > 0
      ? [`Skipped ${counted(skipped, 'line')} without a host, such as ${inWords(examples.map((line) => `“${line}”`))}.`]
      : []),
  ].join(' ');
}
