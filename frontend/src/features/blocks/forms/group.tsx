import { AppstoreOutlined } from '@ant-design/icons';
import { GROUP_LAYOUTS, type GroupBlock, type GroupLayout } from '@domain/blocks/kinds/group';
import { hasTiles } from '@domain/blocks/nesting';
import { SHAPES } from '@domain/blocks/rules';
import { t } from '@frontend/lib/language';
import type { BlockForm } from './block-form';
import { choiceLabel, ChoiceField, TextField, useValues } from './fields';
import { GATE_LABEL, GateField } from './gate-field';

const HINTS: Record<GroupLayout, string> = {
  list: t('Buttons under one title.'),
  collapsible: t('One button that opens to show its links.'),
  grid: t('Picture tiles, each with an optional price.'),
  carousel: t('Picture tiles in a row that scrolls sideways.'),
};

export const groupForm: BlockForm<GroupBlock> = {
  noun: t('Group'),
  blurb: t('Products as tiles, a carousel, or a folding list'),
  Icon: AppstoreOutlined,
  labels: {
    title: t('Title'),
    layout: [t('Show as'), choiceLabel],
    shape: [t('Pictures'), choiceLabel],
    gate: GATE_LABEL,
  },
  initial: { layout: 'grid' },
  Fields,
  Summary: ({ block }) => <p>{HINTS[block.gate ? 'collapsible' : block.layout]}</p>,
};

function Fields() {
  const { layout = 'list', gate } = useValues<GroupBlock>();
  return (
    <>
      <TextField name="title" autoFocus isOptional={layout !== 'collapsible' && !gate} placeholder={t('Shop')} />
      {!gate && <ChoiceField name="layout" choices={GROUP_LAYOUTS} hint={HINTS[layout]} />}
      {!gate && hasTiles({ layout }) && <ChoiceField name="shape" choices={SHAPES} />}
      <GateField />
    </>
  );
}
