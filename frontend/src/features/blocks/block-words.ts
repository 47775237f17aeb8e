import { type Block, type KindName } from '@domain/blocks/block';
import { membersOf } from '@domain/blocks/nesting';
import { t } from '@frontend/lib/language';
import type { ItemKind } from '../links/item-words';
import { nameOfBlock } from '../page/names';
import { formOf } from './forms/forms.generated';

export const itemKindOf = (kind: KindName): ItemKind => ({
  is: kind === 'link' ? kind : 'block',
  noun: formOf(kind).noun,
});

/** A group takes its links with it. */
export function nameWhenDeleted(blocks: Block[], block: Block): string {
  const [name, count] = [nameOfBlock(block), membersOf(blocks, block).length];
  return count > 0 ? t('{name}, with {count, plural, one {# link} other {# links}}', { name, count }) : name;
}

export const PROMOTED = t(
  'Part of a promotion, which can update it and will take it away. Your own changes stay until then.',
);
