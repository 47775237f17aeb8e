import { type Block, kindOf, nameOf, nounOf, parseBlockChanges } from '../blocks/block';
import { msg } from '../messages/rule.generated';
import { arrange, updateBlock } from '../page/decide-lists';
import type { PageEvent } from '../page/events';
import type { Page } from '../page/state';
import { invalid, Refusal } from '../refusal';
import type { Variant } from '../traffic/events';
import {
  type Aspect,
  aspectOf,
  type AspectValue,
  fieldFor,
  type Goal,
  goalIdsOf,
  neighboursOf,
  testableAspects,
  withVariantB,
} from './ab-test';

export function startTest(
  page: Page,
  { blockId, aspect, b: wanted, goal }: { blockId: string; aspect: Aspect; b: unknown; goal?: Goal },
): PageEvent[] {
  if (page.visitorId === 'daily') throw new Refusal('conflict', 'tests_unavailable', msg.testNeedsStoredId());
  const blocks = page.blocks.items;
  const block = blocks.find(({ id }) => id === blockId);
  if (!block) throw new Refusal('missing', 'block_not_found', msg.blockNotFound());
  if (!testableAspects(blocks, block).includes(aspect))
    throw invalid('test_invalid', msg.aspectNotTestable({ aspect, kind: nounOf(block) }));

  if (goal === 'results' && !kindOf(block).hasResults?.(block)) throw invalid('test_invalid', msg.noResultsToTest());
  const a = aspectOf(blocks, block, aspect) ?? null;
  const b = parseVariant(blocks, block, aspect, wanted);
  if (b === a) throw invalid('test_invalid', msg.variantUnchanged({ aspect }));
  if (page.test) throw new Refusal('conflict', 'test_running', msg.testRunning());
  const test = { blockId, blockName: nameOf(block), goalIds: goalIdsOf(blocks, block), aspect, a, b };
  return [{ type: 'TestStarted', test: goal ? { ...test, goal } : test }];
}

function parseVariant(blocks: Block[], block: Block, aspect: Aspect, wanted: unknown): AspectValue {
  if (aspect === 'position') {
    const count = neighboursOf(blocks, block).length;
    if (typeof wanted === 'number' && Number.isInteger(wanted) && wanted >= 1 && wanted <= count) return wanted;
    throw invalid('test_invalid', msg.positionInvalid({ max: count }));
  }
  const changes = parseBlockChanges(block, { [fieldFor(block, aspect) ?? '']: wanted });
  return aspectOf(blocks, { ...block, ...changes } as Block, aspect) ?? null;
}

export function endTest(page: Page, testId: number, kept: Variant): PageEvent[] {
  const { test } = page;
  if (test?.id !== testId) {
    if (page.pastTests.some((past) => past.id === testId && past.kept === kept)) return [];
    throw new Refusal('missing', 'test_not_found', msg.testNotRunning());
  }
  const ended = { type: 'TestEnded', kept } as const;
  if (kept === 'a') return [ended];
  if (test.aspect === 'position') {
    const blockIds = withVariantB(page.blocks.items, test).map(({ id }) => id);
    return [ended, ...arrange(page, blockIds)];
  }

  const block = page.blocks.items.find(({ id }) => id === test.blockId);
  return [ended, ...updateBlock(page, test.blockId, { [(block && fieldFor(block, test.aspect)) ?? '']: test.b })];
}
