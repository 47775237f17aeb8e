import type { Block } from './block';
import type { Gate } from './gate';
import { nest } from './nesting';

const gateOf = (block: Block): Gate | null => ('gate' in block ? block.gate : null);
export const hasCode = (block: Block) => gateOf(block)?.type === 'code';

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

/** The links that a code opens in a block, if it is right. A link with another code of its own stays shut. */
export function linksOpenedBy(typed: string, blockId: string, locked: Block[]) {
  const fits = (block: Block) => {
    const gate = gateOf(block);
    return gate?.type !== 'code' || codeKey(gate.code) === codeKey(typed);
  };
  const block = locked.find(({ id }) => id === blockId);
  if (!block || !hasCode(block) || !fits(block)) return undefined;
  return locked.flatMap((each) =>
    each.kind === 'link' && (each === block || each.groupId === blockId) && fits(each) ? each : [],
  );
}
