import { AppstoreOutlined } from '@ant-design/icons';
import { GROUP_LAYOUTS, type GroupBlock, type GroupLayout } from '@domain/blocks/kinds/group';
import { hasTiles } from '@domain/blocks/nesting';
import { SHAPES } from '@domain/blocks/rules';
import { capitalized } from '@domain/text';
import type { BlockForm } from './block-form';
import { ChoiceField, TextField, useValues } from './fields';

const HINTS: Record<GroupLayout, string> = {
  list: 'Buttons under one title.',
  collapsible: 'One button that opens to show its links.',
  grid: 'Picture tiles, each with an optional price.',
  carousel: 'Picture tiles in a row that scrolls sideways.',
};

export const groupForm: BlockForm<GroupBlock> = {
  noun: 'Group',
  blurb: 'Products as tiles, a carousel, or a folding list',
  Icon: AppstoreOutlined,
  labels: { title: 'Title', layout: ['Show as', capitalized], shape: ['Pictures', capitalized] },
  initial: { layout: 'grid' },
  Fields,
  Summary: ({ block }) => <p>{HINTS[block.layout]}</p>,
};

function Fields() {
  const { layout = 'list' } = useValues<GroupBlock>();
  return (
    <>
      <TextField name="title" autoFocus isOptional={layout !== 'collapsible'} placeholder="Shop" />
      <ChoiceField name="layout" choices={GROUP_LAYOUTS} hint={HINTS[layout]} />
      {hasTiles({ layout }) && <ChoiceField name="shape" choices={SHAPES} />}
    </>
  );
}
