import type { ReactNode } from 'react';
import type { PageWords } from '@domain/messages/page-words.generated';
import { picturePath, smallPicturePath } from '@domain/page/picture';
import type { PublicView } from '@domain/page/public-view';

/** Where a page is being shown, which decides the addresses in it. */
export interface Place {
  basePath: string;
  /** Its own files and text pages are below this, as in `/u/mira/legal`. */
  root: string;
  /** Absent in a preview, whose forms send nothing. */
  pageId?: string;
  pictureUrl: (id: string, size?: 'small') => string;
  /** `renderMarkdown`. The server hands in its own, as this bundle's copy would parse every text a second time. */
  markdown: (text: string, blockId?: string) => string;
  now: number;
  /** The site sends no mail, so it cannot tell anyone that a release is out. */
  isMailOff?: boolean;
  /** A served page has its theme's settings written into its CSS. Previews share one stylesheet. */
  hasOwnStylesheet?: boolean;
}

export interface PageContext extends Place {
  view: PublicView;
  words: PageWords;
  /** For the second copy of a block under an A/B test. */
  isVariantB?: boolean;
}

export interface BlockProps<Shown> {
  block: Shown;
  page: PageContext;
}

export type ScriptName = 'player' | 'share' | 'form' | 'copy' | 'countdown';

/** CSS, and when it is needed. A page carries only what it uses. */
export type Style<Subject> = [css: string, isNeeded?: (subject: Subject) => unknown];

/** How one kind of block looks. */
export interface Look<Shown> {
  View: (props: BlockProps<Shown>) => ReactNode;
  styles: Style<Shown>[];
  scriptsFor?: (block: Shown) => ScriptName[];
}

export const picturesBelow = (path: string) => (id: string, size?: 'small') =>
  path + (size ? smallPicturePath(id) : picturePath(id));
