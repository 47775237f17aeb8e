import { parseNewBlock } from '@domain/blocks/block';
import { mergeLists } from './merge-lists';

const link = (id, fields = {}) =>
  parseNewBlock({ id, kind: 'link', title: id, url: `https://${id}.example`, ...fields });

test("a save keeps a colleague's blocks, corrections and choice of pages", () => {
  const [title, url] = ['Tickets!', 'https://right.example'];
  const { blocks, pageIds } = mergeLists({
    base: { blocks: [link('tickets')], pageIds: ['a', 'b'] },
    mine: { blocks: [link('merch'), link('tickets', { title })], pageIds: ['a', 'b', 'c'] },
    theirs: { blocks: [link('tickets', { url }), link('camping')], pageIds: ['b'] },
  });
  expect(blocks).toEqual([link('merch'), link('tickets', { title, url }), link('camping')]);
  expect(pageIds).toEqual(['b', 'c']);
});
