import { withLimitsOf } from '../blocks/locked';
import { groupOf } from '../blocks/nesting';
import { contentOf } from '../page/content';
import type { PageEvent } from '../page/events';
import { patchBetween } from '../page/patch';
import type { Page, PageContent } from '../page/state';
import { type BrandKit, withKit } from './brand-kit';

export interface BrandLook {
  source: 'brand';
  name: string;
  kit: BrandKit;
  /** The page's own copy of the logo, if that is to be its picture. */
  pictureId?: string;
}

export interface TemplateLook {
  source: 'template';
  name: string;
  template: Pick<PageContent, 'theme' | 'header' | 'headerPictureId' | 'hasTwoColumns' | 'blocks'>;
}

export type Look = BrandLook | TemplateLook;

/** A page keeps all that it says. A template only adds, at the end, those of its blocks that the page lacks. */
export function applyLook(page: Page, look: Look): PageEvent[] {
  const present = contentOf(page);
  const changes = patchBetween(present, look.source === 'brand' ? branded(present, look) : templated(present, look));
  return Object.keys(changes).length > 0
    ? [{ type: 'LookApplied', source: look.source, name: look.name, changes }]
    : [];
}

const branded = (present: PageContent, { kit, pictureId }: BrandLook): PageContent => ({
  ...present,
  theme: withKit(present.theme, kit),
  pictureId: pictureId ?? present.pictureId,
});

function templated(present: PageContent, { template }: TemplateLook): PageContent {
  const { theme, header, hasTwoColumns } = template;
  const isOnPage = ({ id }: { id: string }) => present.blocks.some((block) => block.id === id);
  // The page's copy of a group may be more open than the template's.
  const known = template.blocks.filter(isOnPage);
  const missing = template.blocks
    .filter((block) => !isOnPage(block))
    .map((block) => withLimitsOf(groupOf(known, block), block, groupOf(present.blocks, block)));
  const headerPictureId = present.headerPictureId ?? template.headerPictureId;
  return { ...present, theme, header, headerPictureId, hasTwoColumns, blocks: [...present.blocks, ...missing] };
}
