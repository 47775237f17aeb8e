import {
  checkEntryCount,
  nothingIncoming,
  unreadable,
  type Incoming,
  type IncomingLink,
} from '@domain/import/incoming';
import { excerpt } from '@domain/import/notes';
import { msg } from '@domain/messages/import.generated';
import { parseAddress } from '@domain/page/address';
import { isPhoneNumber } from '@domain/page/phone';
import { refusalFrom } from '@domain/refusal';
import { withoutMarks } from '@domain/text';
import { columnNamed } from './column-names';
import { linksInLine, trimTitle } from './links-in-line';
import { aboveHeader } from './rows';

const MAX_LINE_LENGTH = 20_000;
const BULLET = /^(([-*•]|\d{1,3}[.)])\s+(?=\D))?(\[[ x]?\]\s+)?/i;
const CROSSED_OUT = /^(?:(?:#|\/\/)\s+|#(?=https?:))(.+)$|^~~(.+)~~$/;
/** Spreadsheets fill empty rows with separators, and Markdown rules off its header. */
const FILLED_LINE = /^[ \t,;|:-]*[^ \t\r\n\u2028\u2029,;|:-].*$/gm;
/** Comes along with a list that was copied from a chat. */
const CODE_FENCE = /^```\w*$/;

/** Leaves out the lines that say nothing. There can be millions, so the text is never split or copied as a whole. */
export function linesOf(text: string): string[] {
  const lines: string[] = [];
  for (const [line] of text.matchAll(FILLED_LINE)) {
    if (CODE_FENCE.test(line)) continue;
    // A lone quotation mark closes a cell from the line before.
    if (!/[^\s,;"]/.test(line) && !hasOddQuotes(line)) continue;
    if (line.length > MAX_LINE_LENGTH) throw unreadable(msg.lineTooLong({ start: excerpt(line.slice(0, 30)) }));
    // Joining files leaves byte order marks in the middle.
    checkEntryCount(lines.push(line.replaceAll('\ufeff', '')));
  }
  return lines;
}

function hasOddQuotes(line: string): boolean {
  let isOdd = false;
  for (const character of line) if (character === '"') isOdd = !isOdd;
  return isOdd;
}

interface Line {
  text: string;
  links: IncomingLink[];
}

/** An address on each line, with or without a title beside it or on a line of its own. */
export function readLinkLines(text: string): Incoming {
  const all = linesOf(text).map(toLine);
  const header = all.findIndex((line) => columnNamed(line.text) === 'url');
  const hasHeader = header >= 0 && header < all.findIndex(({ links }) => links.length > 0);
  const start = hasHeader && !titlesAlternate(all.slice(header)) ? header + 1 : 0;
  const lines = all.slice(start);
  const titleLines = giveTitles(lines);

  const incoming = nothingIncoming('lines');
  incoming.remarks = all.slice(0, Math.max(0, start - 1)).map(({ text }) => aboveHeader(text));
  for (const line of lines) {
    checkEntryCount(incoming.links.push(...line.links));
    if (line.links.length > 0 || titleLines.has(line)) continue;
    const reason = refusalFrom(() => parseAddress(line.text))?.reason ?? msg.lineWithoutAddress();
    incoming.skipped.push({ entry: excerpt(line.text), reason });
  }
  return incoming;
}

function toLine(written: string): Line {
  const text = written
    .trim()
    .replace(/^"(.*)"$/, '$1')
    .trim()
    .replace(BULLET, '');
  const [, commented, struck] = CROSSED_OUT.exec(text) ?? [];
  const content = commented ?? struck ?? text;
  const number = withoutMarks(content);
  const isNumber = isPhoneNumber(number) && !/^\d{4}-\d\d-\d\d$/.test(number);
  const links = isNumber ? [{ url: number }] : linksInLine(content);
  if (content === text) return { text, links };
  const remark = msg.hiddenAsCrossedOut();
  return { text: content, links: links.map((link) => ({ ...link, isActive: false, remark })) };
}

/** An address that could not be read must be reported, and not become the next one's title. */
const isText = (line?: Line) => line?.links.length === 0 && !/:\/|www\.|\w\.[a-z]{2,20}\//i.test(line.text);
const isUntitled = (line?: Line) => line?.links.length === 1 && !line.links[0]?.title;

/** "Website" above an address is a header only if no other address has such a line. */
const titlesAlternate = (lines: Line[]) => isText(lines[2]) && isUntitled(lines[3]);

/** Gives each address without a title the text on the line above it, and says which lines were used. */
function giveTitles(lines: Line[]): Set<Line> {
  const areBelow =
    lines.length % 2 === 0 && lines.every((line, at) => (at % 2 === 0 ? isUntitled(line) : isText(line)));
  // Text that stands only above a whole list is the list's caption.
  const firstLink = lines.findIndex(({ links }) => links.length > 0);
  const isCaptioned = isUntitled(lines[firstLink + 1]) && !lines.slice(firstLink).some(isText);

  const used = new Set<Line>();
  lines.forEach((line, at) => {
    const [link, neighbour] = [line.links[0], lines[areBelow ? at + 1 : at - 1]];
    if (isCaptioned || !link || !neighbour || !isUntitled(line) || !isText(neighbour)) return;
    link.title = trimTitle(neighbour.text);
    if (link.title) used.add(neighbour);
  });
  return used;
}
