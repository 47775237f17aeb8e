import type { Block, BlockOf, KindName } from '../../../../../domain/blocks/block';
import type { BlockForm } from './block-form';
import { contactForm } from './contact';
import { datesForm } from './dates';
import { fileForm } from './file';
import { footerForm } from './footer';
import { groupForm } from './group';
import { headingForm } from './heading';
import { linkForm } from './link';
import { pictureForm } from './picture';
import { releaseForm } from './release';
import { signupForm } from './signup';
import { textForm } from './text';

/** In the order in which they are offered. */
export const FORMS: { [Name in KindName]: BlockForm<BlockOf<Name>> } = {
  link: linkForm,
  release: releaseForm,
  dates: datesForm,
  group: groupForm,
  signup: signupForm,
  heading: headingForm,
  text: textForm,
  picture: pictureForm,
  contact: contactForm,
  file: fileForm,
  footer: footerForm,
};

export const formOf = (kind: KindName) => FORMS[kind] as BlockForm<Block>;
