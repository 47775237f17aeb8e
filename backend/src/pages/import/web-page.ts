import { nothingIncoming, type Incoming } from '@domain/import/incoming';
import { excerpt } from '@domain/import/notes';
import type { Questions } from '@domain/import/questions';
import { msg } from '@domain/messages/import.generated';
import type { Message } from '@domain/messages/message';
import { schemeOf } from '@domain/page/address';
import { detectPlatform } from '@domain/page/social-link';
import { tidy } from '@domain/text';
import { partsOf, type Part } from './page-parts';

/** Any saved page of links, such as a LittleLink. */
export function readWebPage(html: string, questions: Questions): Incoming {
  const incoming = nothingIncoming('webpage');
  const { parts, otherText } = partsOf(html);
  const anchors = parts.filter(({ tag }) => tag === 'a');
  const footer = anchors.filter((part) => part.isInFooter && leadsOut(part) && !socialPlatformOf(part));
  const leftOut = new Set(footer.length > 0 && !wantsFooter(footer, anchors, questions) ? footer : []);

  const taken = new Set<Part | undefined>(anchors);
  let heading: Part | undefined;
  for (const part of parts) {
    const { tag, text, label = '', isHidden } = part;
    if (/^h[2-4]$/.test(tag)) heading = part;
    if (tag !== 'a') continue;

    const [url, platform] = [hrefOf(part), socialPlatformOf(part)];
    const skip = (reason: Message) => incoming.skipped.push({ entry: excerpt(text || label, url), reason });
    if (!leadsOut(part)) skip(msg.linkWithinSite());
    else if (leftOut.has(part)) skip(msg.linkInFooter());
    else if (platform) incoming.socialLinks.push({ platform, url, isActive: !isHidden });
    else {
      if (heading?.text) incoming.links.push({ type: 'heading', title: heading.text, isActive: !heading.isHidden });
      taken.add(heading);
      heading = undefined;
      const remark = isHidden ? msg.hiddenInFile() : undefined;
      incoming.links.push({ url, title: text || label, isActive: !isHidden, remark });
    }
  }
  if (incoming.links.length + incoming.socialLinks.length === 0) return incoming;

  const [name, bio] = profileIn(parts);
  incoming.profile = { displayName: name?.text, bio: bio?.text };
  taken.add(name).add(bio);
  noteUnread([...parts.filter((part) => !taken.has(part)).map(({ ownText }) => ownText), otherText], incoming);
  return incoming;
}

/** A page may have any amount of prose, so that gets one note. An address in it gets one of its own. */
function noteUnread(texts: string[], incoming: Incoming): void {
  const text = tidy(texts.join(' '));
  for (const [address] of text.matchAll(/(https?:\/\/|www\.)\S+/gi))
    incoming.skipped.push({ entry: excerpt(address), reason: msg.addressNotLinked() });
  if (/[\p{L}\p{N}]/u.test(text)) incoming.remarks = [{ entry: excerpt(text), reason: msg.proseNotRead() }];
}

const hrefOf = ({ attributes }: Part) => attributes.href?.trim() ?? '';

const leadsOut = (part: Part) => schemeOf(hrefOf(part)) !== undefined || /^(\/\/|www\.)/.test(hrefOf(part));

/** An icon without words, that leads to a platform. */
const socialPlatformOf = (part: Part) => (part.text ? undefined : detectPlatform(hrefOf(part)));

/** A footer's links are mostly those of whoever made the page's template. */
function wantsFooter(footer: Part[], anchors: Part[], questions: Questions): boolean {
  const question = {
    id: 'footer',
    text: msg.footerQuestion(),
    examples: footer.slice(0, 3).map((part) => excerpt(part.text || hrefOf(part))),
  };
  const assumed = anchors.some((part) => !part.isInFooter && leadsOut(part)) ? 'skip' : 'take';
  return questions.ask(question, { skip: msg.skipFooter(), take: msg.takeFooter() }, assumed) === 'take';
}

/** The main heading, and the paragraph straight after it, unless that only holds links. */
function profileIn(parts: Part[]): [name?: Part, bio?: Part] {
  const shown = parts.filter(({ isHidden, text }) => !isHidden && text);
  const at = shown.findIndex(({ tag }) => tag === 'h1');
  const next = shown[at + 1];
  const isBio = next?.tag === 'p' && (next.ownText === next.text || /[\p{L}\p{N}]/u.test(next.ownText));
  return at < 0 ? [] : [shown[at], isBio ? next : undefined];
}
