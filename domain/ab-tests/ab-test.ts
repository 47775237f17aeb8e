import { type Block, kindOf, targetsOf } from '../blocks/block';
import { groupOf, membersOf, topLevel } from '../blocks/nesting';
import type { Variant } from '../traffic/events';

export const ASPECTS = ['title', 'picture', 'position'] as const;
export type Aspect = (typeof ASPECTS)[number];

/** What a test is judged by. Results are sign-ups, enquiries and sales. */
export const GOALS = ['clicks', 'results'] as const;
export type Goal = (typeof GOALS)[number];

/** A title, a picture's id, or a position counted from 1 among the block's neighbours. */
export type AspectValue = string | number | null;

/** Half of the visitors see the block as it is, `a`, and half see it with one thing different, `b`. */
export interface AbTest {
  /** The version of the page that began it. */
  id: number;
  blockId: string;
  /** As it was named at the start. */
  blockName: string;
  /** The blocks whose clicks count: this one, and the links that a group has had during the test. */
  goalIds: string[];
  /** Without it, clicks. */
  goal?: Goal;
  aspect: Aspect;
  /** A title, a picture's id, or a position from 1. */
  a: AspectValue;
  b: AspectValue;
  startedAt: string;
}

export interface PastAbTest extends AbTest {
  endedIn: number;
  endedAt: string;
  /** Null if an edit to the block cut it short. */
  kept: Variant | null;
}

export const PAST_TESTS_KEPT = 10;

export function neighboursOf<Item extends Block>(blocks: Item[], block: Block): Item[] {
  const group = groupOf(blocks, block);
  return group ? membersOf(blocks, group) : topLevel(blocks);
}

export const goalIdsOf = (blocks: Block[], block: Block) => [block, ...membersOf(blocks, block)].map(({ id }) => id);

/** The field that holds a title or a picture, if the block's kind has one. */
export function fieldFor(block: Block, aspect: 'title' | 'picture'): string | undefined {
  if (aspect === 'title') return 'title' in block ? 'title' : undefined;
  return Object.entries(kindOf(block).uploads ?? {}).find(([, type]) => type === 'picture')?.[0];
}

/** Undefined where the block has no such thing. */
export function aspectOf(blocks: Block[], block: Block, aspect: Aspect): AspectValue | undefined {
  if (aspect === 'position') return neighboursOf(blocks, block).findIndex(({ id }) => id === block.id) + 1;
  const field = fieldFor(block, aspect);
  return field && (block[field as keyof Block] as AspectValue);
}

/** A test is judged by clicks, so only a block that can get some has anything to test. */
export function testableAspects(blocks: Block[], block: Block): Aspect[] {
  if (block.kind === 'footer' || [block, ...membersOf(blocks, block)].flatMap(targetsOf).length === 0) return [];
  return ASPECTS.filter((aspect) =>
    aspect === 'position' ? neighboursOf(blocks, block).length > 1 : fieldFor(block, aspect),
  );
}

/** The page's blocks as variant B has them. */
export function withVariantB(
  blocks: Block[],
  { blockId, aspect, b }: Pick<AbTest, 'blockId' | 'aspect' | 'b'>,
): Block[] {
  const block = blocks.find(({ id }) => id === blockId);
  if (!block) return blocks;
  if (aspect !== 'position')
    return blocks.map((each) => (each === block ? { ...block, [fieldFor(block, aspect) ?? '']: b } : each));

  const neighbours = neighboursOf(blocks, block);
  const moved = neighbours.filter((each) => each !== block);
  moved.splice(Number(b) - 1, 0, block);
  return blocks.map((each) => (neighbours.includes(each) ? (moved.shift() ?? each) : each));
}

/** Once variant A is no longer what it was, the two sides cannot be compared. */
export function stillHolds({ blockId, aspect, a }: AbTest, blocks: Block[]): boolean {
  const block = blocks.find(({ id }) => id === blockId);
  return block !== undefined && aspectOf(blocks, block, aspect) === a;
}

export function withNewGoals(test: AbTest, blocks: Block[]): AbTest {
  const block = blocks.find(({ id }) => id === test.blockId);
  const goalIds = [...new Set([...test.goalIds, ...(block ? goalIdsOf(blocks, block) : [])])];
  return goalIds.length > test.goalIds.length ? { ...test, goalIds } : test;
}
