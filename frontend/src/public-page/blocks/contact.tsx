import type { ContactBlock } from '@domain/blocks/kinds/contact';
import { fullNameOf } from '@domain/blocks/parts';
import type { Look } from '../context';
import { Download, ICON_CSS, Line } from './shared';

export const contactLook: Look<ContactBlock> = {
  View: ({ block: card, page: { root, words } }) => (
    <Download
      id={card.id}
      href={`${root}/contacts/${card.id}.vcf`}
      icon="person"
      title={card.title || words.saveContact}
    >
      <Line className="lf-description" text={fullNameOf(card)} />
    </Download>
  ),
  styles: [[ICON_CSS]],
};
