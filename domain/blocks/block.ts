import { changedFields, givenFields, isSame } from '../changes';
import { type FieldRule, type FieldRules, flag, invalidField, oneOf, parseFields } from '../fields';
import { msg } from '../messages/rule.generated';
import { parseSchedule } from '../page/schedule';
import type { Kind } from './kind';
import { type Block, KINDS } from './kinds.generated';
import { BLOCK_ID } from './parts';

export { type Block, KINDS };

export type KindName = Block['kind'];
export type BlockOf<Name extends KindName> = Extract<Block, { kind: Name }>;

/** Any of the fields of one block. */
export type BlockChanges = { [Name in KindName]: Partial<Omit<BlockOf<Name>, 'id' | 'kind'>> }[KindName];

export const KIND_NAMES = (Object.keys(KINDS) as KindName[]).sort((a, b) => KINDS[a].rank - KINDS[b].rank);

/** The compiler cannot see that a block and the kind that it names belong together. */
export const kindOf = ({ kind }: Pick<Block, 'kind'>) => KINDS[kind] as Kind<Block>;

export const nounOf = (block: Pick<Block, 'kind'>) => kindOf(block).noun({ count: 1 });
export const nameOf = (block: Block) => kindOf(block).nameOf(block);
export const targetsOf = (block: Block) => kindOf(block).targetsOf(block);

export const blankBlock = <Name extends KindName>(kind: Name, id: string) =>
  ({ id, kind, ...KINDS[kind].defaults, isActive: true, scheduling: null }) as unknown as BlockOf<Name>;

export const rulesOf = (kind: KindName): Record<string, FieldRule<unknown>> => ({
  ...KINDS[kind].rules,
  isActive: flag,
  scheduling: parseSchedule,
});

export function parseNewBlock({ id, kind: name, ...input }: Record<string, unknown>): Block {
  const kind = oneOf(KIND_NAMES)(name, 'kind');
  if (typeof id !== 'string' || !BLOCK_ID.test(id)) throw invalidField(msg.mustBeId({ name: 'id' }));
  return withFields(blankBlock(kind, id), { ...KINDS[kind].defaults, ...givenFields(input) }, input);
}

/** A stored value stays valid, whatever the rules for new ones have become. */
export function parseBlockChanges(block: Block, input: Record<string, unknown>): BlockChanges | undefined {
  const rules = rulesOf(block.kind);
  const isStored = ([name, value]: [string, unknown]) =>
    Object.hasOwn(rules, name) && isSame(value, block[name as keyof Block]);
  const fields = Object.fromEntries(Object.entries(givenFields(input)).filter((entry) => !isStored(entry)));
  return changedFields(block, withFields(block, fields, input));
}

function withFields(block: Block, fields: Record<string, unknown>, input: Record<string, unknown>): Block {
  const next = { ...block, ...parseFields(fields, rulesOf(block.kind) as FieldRules<Block>) } as Block;
  return kindOf(block).settle?.(next, input) ?? next;
}
