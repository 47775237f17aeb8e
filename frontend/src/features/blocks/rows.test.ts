import fc from 'fast-check';
import { inPageOrder } from '@domain/blocks/nesting';
import { moveTo, rowsOf } from './rows';

/** Capitals are groups, `t` is a text, and `b:G` is a link in a group. */
const blocksOf = (text) =>
  text.split(' ').map((word) => {
    const [id, groupId = null] = word.split(':');
    return { id, groupId, kind: /[A-Z]/.test(id) ? 'group' : id === 't' ? 'text' : 'link' };
  });

function afterMoving(blocks, id, index) {
  const { blockIds, groupIds = {} } = moveTo(
    blocks,
    rowsOf(blocks).find((row) => row.id === id),
    index,
  );
  return blockIds.map((each) => ({
    ...blocks.find((block) => block.id === each),
    ...(each in groupIds && { groupId: groupIds[each] }),
  }));
}

const PAGE = 'a G b:G c:G t H';

test.each([
  ['a', 1, 'G a:G b:G c:G t H'],
  ['a', 3, 'G b:G c:G a:G t H'],
  ['a', 4, 'G b:G c:G a t H'],
  ['c', 4, 'a G b:G c t H'],
  ['b', 1, 'a b G c:G t H'],
  ['b', 6, 'a G c:G t H b:H'],
  ['t', 4, 'a t G b:G c:G H'],
  ['t', 6, 'a G b:G c:G H t'],
  ['G', 2, 'a t G b:G c:G H'],
  ['H', 2, 'a H G b:G c:G t'],
])('%s dropped at row %i gives %s', (id, index, expected) => {
  expect(afterMoving(blocksOf(PAGE), id, index)).toEqual(blocksOf(expected));
});

test('no run of moves loses a block, or parts a group from its links', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.constantFrom(...'aGbctH'), fc.nat())), (moves) => {
      let blocks = blocksOf(PAGE);
      for (const [id, index] of moves) blocks = afterMoving(blocks, id, index % rowsOf(blocks, id).length);
      expect(blocks.map(({ id }) => id).sort()).toEqual([...'GHabct']);
      expect(inPageOrder(blocks)).toEqual(blocks);
    }),
  );
});
