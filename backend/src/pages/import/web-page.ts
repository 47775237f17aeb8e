import { excerpt, nothingIncoming, type Incoming } from '../../../../domain/import/incoming';
import type { Questions } from '../../../../domain/import/questions';
import { schemeOf } from '../../../../domain/page/address';
import { detectPlatform } from '../../../../domain/page/social-link';
import { partsOf, type Part } from './page-parts';

/** Any saved page of links, such as a LittleLink, or the HTML that browsers export bookmarks as. */
export function readWebPage(html: string, questions: Questions): Incoming {
  const isBookmarks = /<!DOCTYPE NETSCAPE-Bookmark/i.test(html.slice(0, 500));
  const incoming = nothingIncoming(isBookmarks ? 'bookmarks' : 'webpage');
  const parts = partsOf(html);
  const anchors = parts.filter(({ tag }) => tag === 'a');
  const footer = anchors.filter((part) => part.isInFooter && leadsOut(part) && !socialPlatformOf(part));
  const leftOut = new Set(footer.length > 0 && !wantsFooter(footer, anchors, questions) ? footer : []);

  let heading: Part | undefined;
  for (const part of parts) {
    const { tag, attributes, text, label = '', isHidden } = part;
    // A browser's own folders, such as its toolbar, are no sections.
    if (/^h[2-4]$/.test(tag))
      heading = Object.keys(attributes).some((name) => name.endsWith('_folder')) ? undefined : part;
    if (tag !== 'a') continue;

    const [url, platform] = [hrefOf(part), socialPlatformOf(part)];
    const skip = (reason: string) => incoming.skipped.push({ entry: excerpt(text || label, url), reason });
    if (!leadsOut(part)) skip('It leads to another part of the saved site, whose address is not in the file');
    else if (leftOut.has(part)) skip("It is in the page's footer");
    else if (platform && !isBookmarks) incoming.socialLinks.push({ platform, url, isActive: !isHidden });
    else {
      if (heading?.text) incoming.links.push({ type: 'heading', title: heading.text, isActive: !heading.isHidden });
      heading = undefined;
      const remark = isHidden ? 'It is hidden in the file, so it is imported hidden' : undefined;
      incoming.links.push({ url, title: text || label, isActive: !isHidden, remark });
    }
  }
  if (!isBookmarks && incoming.links.length + incoming.socialLinks.length > 0) incoming.profile = profileIn(parts);
  return incoming;
}

const hrefOf = ({ attributes }: Part) => attributes.href?.trim() ?? '';

const leadsOut = (part: Part) => schemeOf(hrefOf(part)) !== undefined || /^(\/\/|www\.)/.test(hrefOf(part));

/** An icon without words, that leads to a platform. */
const socialPlatformOf = (part: Part) => (part.text ? undefined : detectPlatform(hrefOf(part)));

/** A footer's links are mostly those of whoever made the page's template. */
function wantsFooter(footer: Part[], anchors: Part[], questions: Questions): boolean {
  const question = {
    id: 'footer',
    text: "Do you want the links in the page's footer?",
    examples: footer.slice(0, 3).map((part) => excerpt(part.text || hrefOf(part))),
  };
  const assumed = anchors.some((part) => !part.isInFooter && leadsOut(part)) ? 'skip' : 'take';
  return questions.ask(question, { skip: 'Leave them out', take: 'Import them' }, assumed) === 'take';
}

/** The main heading, and the paragraph straight after it. */
function profileIn(parts: Part[]): Incoming['profile'] {
  const shown = parts.filter(({ isHidden, text }) => !isHidden && text);
  const at = shown.findIndex(({ tag }) => tag === 'h1');
  const next = shown[at + 1];
  return at < 0 ? {} : { displayName: shown[at]?.text, bio: next?.tag === 'p' ? next.text : undefined };
}
