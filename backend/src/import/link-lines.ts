import { checkEntryCount, unreadable, type Incoming, type IncomingLink } from '../../../domain/import/incoming';
import { parseAddress } from '../../../domain/page/address';
import { isPhoneNumber } from '../../../domain/page/phone';
import { problemWith } from '../../../domain/refusal';
import { shorten, tidy } from '../../../domain/text';
import { columnNamed } from './column-names';

const MAX_LINE_LENGTH = 20_000;

/** 2 for an address with a scheme, 1 for a bare host or e-mail address, and else 0. Bare digits could be anything. */
export function addressScore(text: string): number {
  if (/^(https?:\/\/|mailto:|tel:|sms:)/i.test(text)) return 2;
  return /^([^\s@,;:/]+@)?([\p{L}\p{N}-]+\.)+\p{L}{2,}(:\d+)?([/?#]\S*)?$/u.test(text.slice(0, 300)) ? 1 : 0;
}

/** Leaves out empty lines, and those that a spreadsheet fills with separators alone. */
export function linesOf(text: string): string[] {
  const lines: string[] = [];
  for (const [line] of text.matchAll(/^.+$/gm)) {
    if (!/[^\s,;"]/.test(line)) continue;
    checkEntryCount(lines.push(line));
    if (line.length > MAX_LINE_LENGTH)
      throw unreadable(`The line that starts with "${tidy(line.slice(0, 30))}" is too long to be one link`);
  }
  return lines;
}

/** An address on each line, with or without a title beside it. */
export function readLinkLines(text: string): Incoming {
  const incoming: Incoming = { format: 'lines', profile: {}, links: [], socialLinks: [], skipped: [] };
  const lines = linesOf(text).map((line) =>
    line
      .trim()
      .replace(/^"(.*)"$/, '$1')
      .trim(),
  );
  const header = lines.findIndex((line) => columnNamed(line) === 'url');
  const hasHeader = header >= 0 && !lines.slice(0, header).some((line) => line.split(/\s/).some(addressScore));

  for (const line of hasHeader ? lines.slice(header + 1) : lines) {
    const links = linksIn(line.replace(/^([-*•]|\d{1,3}[.)])\s+(?=\D)/, ''));
    if (links.length > 0) incoming.links.push(...links);
    else
      incoming.skipped.push({
        entry: shorten(tidy(line), 120),
        reason: problemWith(() => parseAddress(line)) ?? 'No address on this line',
      });
  }
  return incoming;
}

function linksIn(line: string): IncomingLink[] {
  const [, label, target] = /^\[([^\]]*)\]\((\S+)\)$/.exec(line) ?? [];
  if (target) return [{ title: label, url: target }];
  if (isPhoneNumber(line)) return /^\d{4}-\d\d-\d\d$/.test(line) ? [] : [{ url: line }];

  const words = line.replace(/<(\S+)>/g, '$1').split(/\s+|(?<!\?\S{0,2000})[,;](?=https?:\/\/)/i);
  const best = Math.max(...words.map(addressScore));
  const urls = words.filter((word) => best > 0 && addressScore(word) === best).map((url) => url.replace(/[,;]$/, ''));
  const title = words
    .filter((word) => addressScore(word) !== best)
    .join(' ')
    .replace(/^[\s:|,;–—-]+|[\s:|,;–—-]+$/g, '');
  return urls.map((url) => ({ url, title: urls.length === 1 ? title : '' }));
}
