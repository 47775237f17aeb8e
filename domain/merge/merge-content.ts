import { type Block, nameOf } from '../blocks/block';
import { withLimitsOf } from '../blocks/locked';
import { groupOf } from '../blocks/nesting';
import { isSame } from '../changes';
import { type Dated, type Identified, undated } from '../page/link-list';
import { platformOf } from '../page/platforms';
import type { SocialLink } from '../page/social-link';
import type { PageContent } from '../page/state';
import { lacksBackground, type ThemeChoice } from '../theme/theme-choice';
import {
  type Context,
  inside,
  type ListRules,
  mapVersions,
  merge,
  type Merged,
  mergeFields,
  mergeList,
  type Versions,
} from './merge';
import { mergeBlock, mergeItemFields } from './merge-block';

/** Brings my changes into their content. Blocks that stay as they have them are the same objects. */
export function mergeContent(versions: Versions<PageContent>, choose: Context['choose']): Merged<PageContent> {
  const at = (key: string) => inside({ path: [], choose }, { key });
  const profile = mergeFields(
    mapVersions(versions, ({ theme, blocks, socialLinks, ...fields }) => fields),
    { path: [], choose },
  );
  const theme = merge(partOf(versions, 'theme'), at('theme'), mergeTheme);
  const blocks = mergeDated<Block>(partOf(versions, 'blocks'), at('blocks'), {
    titleOf: nameOf,
    mergeItem: mergeBlock,
  });
  const socialLinks = mergeDated<SocialLink>(partOf(versions, 'socialLinks'), at('socialLinks'), {
    titleOf: ({ platform }) => platformOf(platform).label,
    mergeItem: mergeItemFields,
  });
  return {
    value: {
      ...profile.value,
      theme: theme.value,
      blocks: withOrphansHidden(blocks.value, [...versions.theirs.blocks, ...versions.mine.blocks]),
      socialLinks: socialLinks.value,
    },
    conflicts: [profile, theme, blocks, socialLinks].flatMap(({ conflicts }) => conflicts),
  };
}

/**
 * Makes the change between two contents in the present one. A field that has been changed meanwhile stays, but a block
 * that the change removes goes even if it was edited since: a corrected offer must still end.
 */
export const applyChange = (change: { from: PageContent; to: PageContent }, present: PageContent) =>
  mergeContent({ base: change.from, mine: change.to, theirs: present }, ({ path, mine }) =>
    mine === undefined && path.at(-1)?.title !== undefined ? 'mine' : 'theirs',
  );

/** Takes the change from `before` to `after` out of the present content. */
export const takeBack = ({ before, after }: { before: PageContent; after: PageContent }, present: PageContent) =>
  applyChange({ from: after, to: before }, present);

const partOf = <Whole, Key extends keyof Whole>(versions: Versions<Whole>, key: Key) =>
  mapVersions(versions, (whole) => whole[key]);

const isColorSetting = (name: string) => /^background|Color$/.test(name);

/** Colors are chosen for their theme, and may be unreadable in another. So a new theme conflicts with new colors too. */
function mergeTheme(versions: Versions<ThemeChoice>, context: Context): Merged<ThemeChoice> | undefined {
  const { base, mine, theirs } = versions;
  const colorsOf = ({ customSettings }: ThemeChoice) =>
    Object.fromEntries(Object.entries(customSettings).filter(([name]) => isColorSetting(name)));
  const isRecolored = (theme: ThemeChoice) => theme.id === base.id && !isSame(colorsOf(theme), colorsOf(base));
  if (mine.id !== theirs.id && (isRecolored(mine) || isRecolored(theirs))) return undefined;

  const id = merge(partOf(versions, 'id'), context);
  const settings = mergeFields(partOf(versions, 'customSettings'), context);
  const value = { id: id.value, customSettings: settings.value };
  return id.conflicts.length > 0 || lacksBackground(value) ? undefined : { value, conflicts: settings.conflicts };
}

const byId = <Item extends Identified>(items: Item[]) => new Map(items.map((item) => [item.id, item]));

/** When an item was made or edited is no part of what is merged. */
function mergeDated<Item extends Identified>(
  versions: Versions<Dated<Item>[]>,
  context: Context,
  rules: Omit<ListRules<Item>, 'byKey'>,
): Merged<Dated<Item>[]> {
  const lists = mapVersions(versions, (items) => items.map(undated<Item>));
  const { value, conflicts } = mergeList(lists, context, { ...rules, byKey: byId });
  const sources = byId([...versions.mine, ...versions.theirs]);
  const dated = value.map((item) => {
    const source = sources.get(item.id) as Dated<Item>;
    return isSame(undated(source), item)
      ? source
      : { ...item, createdAt: source.createdAt, updatedAt: source.updatedAt };
  });
  return { value: dated, conflicts };
}

/** One side may have put a link into a group that the other deleted. */
function withOrphansHidden(blocks: Dated<Block>[], earlier: Block[]): Dated<Block>[] {
  const groupIds = new Set(blocks.filter(({ kind }) => kind === 'group').map(({ id }) => id));
  return blocks.map((block) => {
    const group = block.kind === 'link' && !groupIds.has(block.groupId ?? '') && groupOf(earlier, block);
    return group ? { ...withLimitsOf(group, block), groupId: null } : block;
  });
}
