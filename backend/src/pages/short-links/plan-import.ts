import { randomUUID } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import type { Db } from 'mongodb';
import type { ShortLinkImport } from '@domain/api/short-links';
import { MAX_TITLE_LENGTH } from '@domain/blocks/rules';
import { hostsOf } from '@domain/hosts/host';
import { msg } from '@domain/messages/links.generated';
import { type Message, word } from '@domain/messages/message';
import { parseAddress } from '@domain/page/address';
import type { Page } from '@domain/page/state';
import { invalid, Refusal } from '@domain/refusal';
import { decideShortLinks, parseShortLinkFields } from '@domain/short-links/decide';
import { parseSlug, type ShortLinkFields, slugKey } from '@domain/short-links/short-link';
import { shorten, tidy } from '@domain/text';
import { bannedHostsIn, bansAmong } from '../banned-hosts';
import type { ShortLinkRow } from './read-short-links';

/** Sorts a file's rows into those to add, those that the page has, and those with a problem. No link is repointed. */
export async function planImport(db: Db, page: Page, rows: ShortLinkRow[], language: string) {
  const urls = new Map(page.shortLinks.map(({ slug, url }) => [slugKey(slug), url]));
  const problems: { line: number; reason: Message }[] = [];
  const fresh: (Pick<ShortLinkRow, 'line' | 'slug' | 'url'> & Partial<ShortLinkFields>)[] = [];
  let known = 0;
  for (const { line, ...row } of rows) {
    if (line % 200 === 0) await setImmediate();
    try {
      const [slug, url] = [parseSlug(row.slug), parseAddress(row.url)];
      const settings = parseShortLinkFields(row.settings, page);
      const present = urls.get(slugKey(slug));
      if (present && present !== url) throw invalid('slug_taken', msg.slugTaken({ slug }));
      urls.set(slugKey(slug), url);
      if (present) known++;
      else fresh.push({ line, slug, url, title: shorten(tidy(row.title), MAX_TITLE_LENGTH), ...settings });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problems.push({ line, reason: error.reason });
    }
  }

  const hostsIn = ({ url, fallbackUrl }: (typeof fresh)[number]) => [url, fallbackUrl || url].flatMap(hostsOf);
  const banned = new Set(bannedHostsIn(await bansAmong(db, new Set(fresh.flatMap(hostsIn)))));
  const links = fresh.flatMap(({ line, ...link }) => {
    const host = hostsIn({ line, ...link }).find((each) => banned.has(each));
    if (host) problems.push({ line, reason: msg.leadsToBannedHost({ host }) });
    return host ? [] : { ...link, id: randomUUID() };
  });
  // So that a preview is refused too, if they would not fit.
  decideShortLinks(page, { type: 'AddShortLinks', links });
  const outcome: ShortLinkImport = {
    added: links.length,
    known,
    skipped: problems.length,
    problems: problems
      .sort((a, b) => a.line - b.line)
      .slice(0, 20)
      .map(({ line, reason }) => ({ line, reason: word(reason, language) })),
  };
  return { links, outcome };
}
