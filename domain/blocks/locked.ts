import type { PageWords } from '../messages/page-words.generated';
import type { Block } from './block';
import type { Gate } from './gate';
import type { LinkBlock } from './kinds/link';
import { nest } from './nesting';

const gateOf = (block: Block): Gate | null => ('gate' in block ? block.gate : null);
export const hasCode = (block: Block) => gateOf(block)?.type === 'code';

/** For a link that is met without its group, and must not be more open for that. */
export function withGateOf<Item extends Block>(group: Block | undefined, block: Item): Item {
  const gate = group && gateOf(group);
  if (!gate || block.kind !== 'link' || hasCode(block)) return block;
  return { ...block, gate: gate.type === 'code' ? gate : (gateOf(block) ?? gate) };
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

/** As it is read out or copied from print: letter case and spaces do not count. */
const codeKey = (code: string) => code.normalize('NFKC').toLowerCase().replace(/\s/g, '');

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
