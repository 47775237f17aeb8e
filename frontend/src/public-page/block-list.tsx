import { Fragment } from 'react';
import type { Block } from '@domain/blocks/block';
import { groupOf, topLevel } from '@domain/blocks/nesting';
import type { Variant } from '@domain/traffic/events';
import { lookOf } from './blocks/looks.generated';
import type { PageContext } from './context';

/** A block that differs between the variants is there twice, each time after a marker. */
export const VARIANT_CSS = `html:not([data-variant=b]) [data-only=b] + li, [data-variant=b] [data-only=a] + li { display: none !important; }`;

/** Each block is one `li`, by which the editor finds it. */
export function BlockList({ page }: { page: PageContext }) {
  return (
    <ul className="lf-links">
      {entriesOf(page).map(({ block, page, only }) => {
        const { View } = lookOf(block.kind);
        return (
          <Fragment key={`${block.id} ${only}`}>
            {only && <template data-only={only} />}
            <View block={block} page={page} />
          </Fragment>
        );
      })}
    </ul>
  );
}

interface Entry {
  block: Block;
  page: PageContext;
  only?: Variant;
}

function entriesOf(page: PageContext): Entry[] {
  const { blocks, test } = page.view;
  const tested = blocks.find(({ id }) => id === test?.blockId);
  const differingId = tested && (groupOf(blocks, tested) ?? tested).id;
  const entries: Entry[] = topLevel(blocks).map((block) => ({
    block,
    page,
    only: block.id === differingId ? 'a' : undefined,
  }));

  const ofB = topLevel(test?.blocks ?? []);
  const index = ofB.findIndex(({ id }) => id === differingId);
  const [block, following] = [ofB[index], ofB[index + 1]];
  if (!test || !block) return entries;
  const at = following ? entries.findIndex((entry) => entry.block.id === following.id) : entries.length;
  entries.splice(at, 0, {
    block,
    page: { ...page, view: { ...page.view, blocks: test.blocks }, isVariantB: true },
    only: 'b',
  });
  return entries;
}
