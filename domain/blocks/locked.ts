import { isSame } from '../changes';
import type { PageWords } from '../messages/page-words.generated';
import type { Block } from './block';
import type { Gate } from './gate';
import { givesAddressAway, type LinkBlock } from './kinds/link';
import { membersOf, nest } from './nesting';

const gateOf = (block: Block): Gate | null => ('gate' in block ? block.gate : null);
export const hasCode = (block: Block) => gateOf(block)?.type === 'code';

/** For a link that is met without its group, and must not be more open for that. */
export function withGateOf<Item extends Block>(group: Block | undefined, block: Item): Item {
  const gate = group && gateOf(group);
  if (!gate || block.kind !== 'link' || hasCode(block)) return block;
  if (gate.type !== 'code') return { ...block, gate: gateOf(block) ?? gate };
  // Its words were behind the code too, and now stand before it.
  return { ...block, gate, ...(givesAddressAway(block) && { title: lockedTitle(group), description: '' }) };
}

/**
 * For a link that is parted from its group for good. It must not show sooner, or to more people, than it would have.
 * So it takes the group's limits, but for those that `joined`, its new group, has too.
 */
export function withLimitsOf<Item extends Block>(group: Block | undefined, block: Item, joined?: Block): Item {
  if (!group) return block;
  const isGated = joined && (hasCode(joined) || isSame(gateOf(joined), gateOf(group)));
  return {
    ...(isGated ? block : withGateOf(group, block)),
    isActive: block.isActive && (group.isActive || joined?.isActive === false),
    scheduling: block.scheduling ?? (isSame(joined?.scheduling, group.scheduling) ? null : group.scheduling),
  };
}

/** What outsiders may call a link of that coded group. */
export const lockedTitle = (group: Block) => ('title' in group && group.title) || '🔒';

/** The links of coded groups, each with the name that outsiders know it by. */
export function secretTitles(blocks: Block[]): Map<string, string> {
  const groups = blocks.filter((block) => block.kind === 'group' && hasCode(block));
  return new Map(
    groups.flatMap((group) => membersOf(blocks, group).map(({ id }) => [id, lockedTitle(group)] as const)),
  );
}

/** The blocks that ask for a code, and the links in those that are groups. */
export function lockedBlocks<Item extends Block>(blocks: Item[]): Item[] {
  const { members } = nest(blocks);
  return [...new Set(blocks.filter(hasCode).flatMap((block) => [block, ...(members.get(block.id) ?? [])]))];
}

/** Without the codes, and without all that would tell where they lead. */
export function withoutSecrets(blocks: Block[]): Block[] {
  if (!blocks.some(hasCode)) return blocks;
  const groupIds = new Set(blocks.filter((block) => block.kind === 'group' && hasCode(block)).map(({ id }) => id));
  const gate = { type: 'code', code: '' } as const;
  return blocks.flatMap((block): Block[] => {
    if (block.kind === 'link' && block.groupId && groupIds.has(block.groupId)) return [];
    if (!hasCode(block)) return [block];
    if (block.kind === 'group') return [{ ...block, gate }];
    return block.kind === 'link' ? [{ ...block, gate, url: '', thumbnailId: null, display: 'button' }] : [];
  });
}

/** As it is read out or copied from print: letter case, spaces and the shape of an apostrophe do not count. */
const codeKey = (code: string) =>
  // Going both ways makes ß and SS one, and the same for Turkish's two kinds of i.
  code
    .normalize('NFKC')
    .replace(/[‘’]/g, "'")
    .toLowerCase()
    .toUpperCase()
    .replace(/[\s\u0307]/g, '');

/** The links that a code opens in a block, if any. In a group, a link's own code stands in for the group's. */
export function linksOpenedBy(typed: string, blockId: string, locked: Block[]): LinkBlock[] {
  const block = locked.find((each) => each.id === blockId && hasCode(each));
  return locked.filter((each): each is LinkBlock => {
    if (!block || each.kind !== 'link' || (each !== block && each.groupId !== blockId)) return false;
    const { gate } = withGateOf(block, each);
    return gate?.type === 'code' && codeKey(gate.code) === codeKey(typed);
  });
}

export function gateWords(gate: Gate, words: PageWords): { hint: string; button: string } {
  if (gate.type === 'code') return { hint: words.needsCode, button: words.unlock };
  if (gate.type === 'warning') return { hint: words.contentWarning, button: words.showAnyway };
  const age = String(gate.age);
  return { hint: words.fromAge({ age }), button: words.confirmAge({ age }) };
}
