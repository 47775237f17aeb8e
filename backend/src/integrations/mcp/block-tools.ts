import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { UpdatePageRequest } from '@backend/pages/page.dto';
import { KIND_NAMES, KINDS } from '@domain/blocks/block';
import { pageFieldsOf } from '@domain/page/page-fields';
import { linkIn } from '@domain/page/page-view';
import { fieldsOf } from './request-fields';
import { send, tool, type Tool } from './tool';

const blockId = z.string().describe('From the blocks of get_page');

const FIELDS = [
  ...KIND_NAMES.map((name) => `${name} (${Object.keys(KINDS[name].defaults).join(', ')}): ${KINDS[name].help}`),
  'Every kind also takes isActive, and scheduling as in add_link.',
].join('\n');

export const BLOCK_TOOLS: Record<string, Tool> = {
  add_block: tool(
    'adds',
    'Add a block of any kind at the end.',
    { kind: z.enum(KIND_NAMES), fields: z.record(z.string(), z.unknown()).describe(FIELDS) },
    async ({ kind, fields }, context) => {
      const block = { ...fields, kind, id: randomUUID() };
      return linkIn((await send(context, { type: 'AddBlock', block })).blocks, block.id);
    },
  ),
  update_block: tool(
    'overwrites',
    'Edit, hide, show or schedule a block. Fields that are left out stay as they are.',
    { blockId, fields: z.record(z.string(), z.unknown()).describe('As in add_block') },
    async ({ blockId, fields }, context) =>
      linkIn((await send(context, { type: 'UpdateBlock', blockId, changes: fields })).blocks, blockId),
  ),
  reorder_blocks: tool(
    'overwrites',
    'Put the blocks in a new order. A link shows inside the group that its groupId names.',
    { blockIds: z.array(z.string()).describe('Every id once, hidden ones included') },
    async ({ blockIds }, context) => ({ blocks: (await send(context, { type: 'ArrangeBlocks', blockIds })).blocks }),
  ),
  delete_block: tool(
    'overwrites',
    'Delete a block. A group takes its links with it.',
    { blockId },
    async ({ blockId }, context) => ({
      version: (await send(context, { type: 'RemoveItem', list: 'blocks', linkId: blockId })).version,
    }),
  ),
  restore_block: tool(
    'restores',
    'Bring back one of the last 20 deleted blocks.',
    { blockId: z.string() },
    async ({ blockId }, context) =>
      linkIn((await send(context, { type: 'RestoreItem', list: 'blocks', linkId: blockId })).blocks, blockId),
  ),
  set_layout: tool(
    'overwrites',
    "Change the page's language, header or columns. They stay when the theme changes.",
    fieldsOf(UpdatePageRequest, 'language', 'header', 'hasTwoColumns', 'showShare'),
    async (changes, context) => pageFieldsOf(await send(context, { type: 'UpdatePage', changes })),
  ),
};
