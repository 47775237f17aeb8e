import type { FooterBlock } from '@domain/blocks/kinds/footer';
import { partId } from '@domain/blocks/parts';
import type { PublicView } from '@domain/page/public-view';
import { destination } from '../attributes';
import type { Look, PageContext } from '../context';

export type NoticeName = 'legal' | 'privacy';

/** It has no place in the list: `FooterLinks` puts it at the foot of the page. */
export const footerLook: Look<FooterBlock> = { View: () => null, styles: [] };

/** The first footer that gives this notice. */
export const footerWith = ({ blocks }: PublicView, name: NoticeName) =>
  blocks.find(
    (block): block is FooterBlock => block.kind === 'footer' && Boolean(block[`${name}Url`] || block[`${name}Text`]),
  );

export function noticeLink(view: PublicView, name: NoticeName, root: string) {
  const footer = footerWith(view, name);
  const url = footer?.[`${name}Url`] || `${root}/${name}`;
  return footer ? destination({ id: partId(footer, name), url }) : { href: url };
}

/** The page's own privacy page says what is counted, so there is always a link to it. */
export function FooterLinks({ page: { view, words, root } }: { page: PageContext }) {
  const [legal, privacy] = [footerWith(view, 'legal'), footerWith(view, 'privacy')];
  return (
    <>
      {legal && <a {...noticeLink(view, 'legal', root)}>{words.legalNotice}</a>}
      <a {...noticeLink(view, 'privacy', root)}>{words.privacy}</a>
      {privacy?.privacyUrl && <a href={`${root}/privacy`}>{words.whatIsCounted}</a>}
    </>
  );
}
