import { withVariantB } from '../ab-tests/ab-test';
import { blankBlock, type Block, type BlockOf, type KindName, kindOf } from '../blocks/block';
import { withoutSecrets } from '../blocks/locked';
import { shownBlocks, type Timed } from '../blocks/visible';
import type { Tips } from '../payments/payments';
import type { ThemeChoice } from '../theme/theme-choice';
import { withItems } from './content';
import { type PageFields, pageFieldsOf } from './page-fields';
import type { SocialLink } from './social-link';
import type { Page } from './state';

/** All that a visitor may learn of a page. */
export interface PublicView extends PageFields {
  username: string;
  pictureId: string | null;
  isVerified: boolean;
  isSample: boolean;
  theme: ThemeChoice;
  /** In page order. */
  blocks: Block[];
  socialLinks: Pick<SocialLink, 'id' | 'platform' | 'url'>[];
  /** Only if a block shows them. */
  tips?: Tips;
  /** Only if a release counts down, whose day is named in it. */
  timeZone?: string;
  /** A running A/B test, with the blocks that variant B shows. */
  test?: { id: number; blockId: string; blocks: Block[] };
}

type Content = Omit<PublicView, 'socialLinks' | 'test' | 'tips'> & Timed & { socialLinks: SocialLink[] };

export const liveSocialLinks = <Item extends Pick<SocialLink, 'isActive'>>(links: Item[]) =>
  links.filter(({ isActive }) => isActive);

/** What the page shows at a moment, published or not. Previews use it too. */
export function visibleContent(page: Content, now: number): PublicView {
  const { username, pictureId, isVerified, isSample, theme } = page;
  const blocks = withoutSecrets(shownBlocks(page, now).map(publicPartOf));
  return {
    ...pageFieldsOf(page),
    username,
    pictureId,
    isVerified,
    isSample,
    theme,
    blocks,
    ...(blocks.some(({ kind }) => kind === 'tips') && { tips: page.payments?.tips }),
    ...(blocks.some((block) => block.kind === 'feed' || (block.kind === 'release' && block.releaseAt)) && {
      timeZone: page.timeZone,
    }),
    socialLinks: liveSocialLinks(page.socialLinks).map(({ id, platform, url }) => ({ id, platform, url })),
  };
}

/** Without what only its creator's tools use, so that a change to those is no news to visitors. */
export function publicPartOf(block: Block): Block {
  const names = Object.keys(kindOf(block).defaults).filter((name) => name !== 'isPinned') as (keyof Block)[];
  const fields = Object.fromEntries(names.map((name) => [name, block[name]]));
  const latest = block.kind === 'feed' && block.latest && { latest: { ...block.latest, problem: null } };
  return { ...blankBlock(block.kind, block.id), ...fields, ...latest };
}

export const isPublic = ({ isPublished, isBlocked }: Page) => isPublished && !isBlocked;

export function publicView(page: Page, now: number): PublicView | undefined {
  if (!isPublic(page)) return undefined;
  const { test, analyticsEnabled } = page;
  const view = visibleContent(withItems(page), now);
  if (!test || !analyticsEnabled || !view.blocks.some(({ id }) => id === test.blockId)) return view;
  const { blocks } = visibleContent({ ...withItems(page), blocks: withVariantB(page.blocks.items, test) }, now);
  return { ...view, test: { id: test.id, blockId: test.blockId, blocks } };
}

export const blockIn = <Name extends KindName>({ view }: { view: PublicView }, kind: Name, id: string) =>
  view.blocks.find((block): block is BlockOf<Name> => block.kind === kind && block.id === id);

/** The release, if visitors see it as out. The view keeps its date only until then. */
export function releasedOn(page: { view: PublicView }, id: string) {
  const release = blockIn(page, 'release', id);
  return release?.releaseAt ? undefined : release;
}
