import { type Block, nameOf } from '@domain/blocks/block';
import { type Context, mapVersions, mergeList, type Versions } from '@domain/merge/merge';
import { mergeBlock } from '@domain/merge/merge-block';

export interface Lists {
  blocks: Block[];
  pageIds: string[];
}

/** Whoever saves last wins a conflict, and sees the outcome in the preview. */
const MINE_WINS: Context = { path: [], choose: () => 'mine' };

/** Lays what was changed in the form over a colleague's changes, by block and by page. */
export function mergeLists(versions: Versions<Lists>): Lists {
  const blocks = mergeList(
    mapVersions(versions, (lists) => lists.blocks),
    MINE_WINS,
    {
      byKey: (items) => new Map(items.map((block) => [block.id, block])),
      titleOf: nameOf,
      mergeItem: mergeBlock,
    },
  );
  const pageIds = mergeList(
    mapVersions(versions, (lists) => lists.pageIds),
    MINE_WINS,
    {
      byKey: (ids) => new Map(ids.map((id) => [id, id])),
      titleOf: String,
    },
  );
  return { blocks: blocks.value, pageIds: pageIds.value };
}
