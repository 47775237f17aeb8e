import { withoutMarks } from '../text';
import { hostIn, hostKey } from './host';

/** What a hosts file puts before each name. */
const SINK = /^(0\.0\.0\.0|127\.0\.0\.1|::1?|255\.255\.255\.255)\s+/;

/** An ad blocker's rule for a whole host. Any other option narrows it to some requests or sites, or blocks nothing. */
const WHOLE_HOST_RULE = /^\|\|([^/^*]+)\^\|?(\$((all|doc|document|important|third-party|3p)(,|$))+)?$/;
/** Its other rules: anchors and exceptions, parts of addresses, elements to hide, and options. */
const OTHER_RULES = [/^(\|\||\|http|@@)/, /^([-_]|\/(?!\/)|\.[^/]*\/)/, /^[^\s/#]+#[@$?%]*#/, /^[^\s:]+[$^]/];

/** Undoes wildcards, and the ways in which people make an address unclickable. */
const plain = (entry: string) =>
  entry
    .replace(/^\*?\./, '')
    .replace(/^hxxp/i, 'http')
    .replace(/[[({](\.|dot)[\])}]/gi, '.')
    .replace(/\[(:|:\/\/)\]/, '$1');

/**
 * The hosts on one line of a list, or undefined if it has none and is no comment. A line that holds anything else
 * is a table's row, and gives only its first: a later column may name the source of the report.
 */
export function hostsOnLine(line: string): string[] | undefined {
  const text = withoutMarks(line.replace(/(^|\s)#.*|^\s*!.*/, ''))
    .trim()
    .replace(SINK, '')
    .replace(WHOLE_HOST_RULE, '$1');
  if (OTHER_RULES.some((rule) => rule.test(text))) return undefined;
  const cells = text
    .split(/[,;\t]|(?<!\|)\|(?!\|)/)
    .map((cell) => cell.replace(/^[\s"']+|[\s"']+$/g, ''))
    .filter(Boolean);
  if (cells.length === 0) return [];

  const [first = '', ...others] = cells;
  const readings = cells.map((cell) => cell.split(/\s+/).map((entry) => hostIn(plain(entry))));
  const found = readings.filter((hosts): hosts is string[] => hosts.every(Boolean));
  // A comma in an address's path separates nothing.
  const mayBePath = /\w\//.test(first) && others.some((cell) => !cell.includes('://'));
  return (found.length === cells.length && !mayBePath ? found.flat() : found[0])?.map(hostKey);
}
