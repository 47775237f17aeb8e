import type { Block, BlockOf, KindName } from '../../../../domain/blocks/block';
import type { Look } from '../context';
import { contactLook } from './contact';
import { datesLook } from './dates';
import { fileLook } from './file';
import { footerLook } from './footer';
import { groupLook } from './group';
import { headingLook } from './heading';
import { linkLook } from './link';
import { pictureLook } from './picture';
import { releaseLook } from './release';
import { signupLook } from './signup';
import { textLook } from './text';

export const LOOKS: { [Name in KindName]: Look<BlockOf<Name>> } = {
  link: linkLook,
  heading: headingLook,
  group: groupLook,
  release: releaseLook,
  dates: datesLook,
  text: textLook,
  picture: pictureLook,
  signup: signupLook,
  contact: contactLook,
  file: fileLook,
  footer: footerLook,
};

export const lookOf = (kind: KindName) => LOOKS[kind] as Look<Block>;
