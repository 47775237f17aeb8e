import { oneOf } from '@domain/fields';
import { msg } from '@domain/messages/rule.generated';
import { invalid } from '@domain/refusal';
import { type Gate, GATE_HELP, parseGate } from '../gate';
import type { BlockBase, Kind } from '../kind';
import { optionalTitle, shape, type Shape } from '../rules';

export const GROUP_LAYOUTS = ['list', 'collapsible', 'grid', 'carousel'] as const;
export type GroupLayout = (typeof GROUP_LAYOUTS)[number];

export interface GroupBlock extends BlockBase<'group'> {
  title: string;
  layout: GroupLayout;
  /** The shape of the pictures in a grid or a carousel. */
  shape: Shape;
  gate: Gate | null;
}

export const GROUP: Kind<GroupBlock> = {
  noun: msg.nounGroup,
  rank: 40,
  help:
    `Shows the links whose groupId names it. layout is ${GROUP_LAYOUTS.join(', ')}; shape, of the tiles, is square or wide. ` +
    `Deleting it deletes its links. ${GATE_HELP}`,
  defaults: { title: '', layout: 'list', shape: 'square', gate: null },
  rules: { title: optionalTitle, layout: oneOf(GROUP_LAYOUTS), shape, gate: parseGate },
  settle(group) {
    if (group.layout === 'collapsible' && !group.title) throw invalid('title_required', msg.collapsibleNeedsTitle());
    if (group.gate && !group.title) throw invalid('title_required', msg.gateNeedsTitle());
    return group;
  },
  nameOf: ({ title }) => title || 'Group',
  targetsOf: () => [],
};
