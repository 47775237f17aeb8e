import type { ReactNode } from 'react';
import type { BlockView } from '@domain/api/page';
import { blankBlock } from '@domain/blocks/block';
import { pick } from '@frontend/lib/conflicts';
import { t } from '@frontend/lib/language';
import type { FieldLabels } from '@frontend/lib/ui/conflict-notice';
import type { Adding, OpenedBlock } from '../editor/sheet-subject';
import { FormDialog } from '../links/form-dialog';
import { describeSchedule, ScheduleItem } from '../links/schedule-field';
import { itemKindOf, nameWhenDeleted } from './block-words';
import { Editing } from './forms/fields';
import { formOf } from './forms/forms.generated';

interface Props extends OpenedBlock, Adding {
  /** Goes above the fields. */
  note?: ReactNode;
  onClose: () => void;
}

export function BlockDialog({ kind, block, preset, note, beforeId, onAdded, onClose }: Props) {
  const { labels: own, initial, Fields } = formOf(kind);
  const labels: Record<string, unknown> = { ...own, scheduling: [t('Schedule'), describeSchedule] };
  const blank = { ...blankBlock(kind, ''), ...initial, ...preset };
  return (
    <FormDialog<BlockView, Record<string, unknown>>
      kind={itemKindOf(kind)}
      subject={kind}
      nameOf={(item, page) => nameWhenDeleted(page.blocks, item)}
      onAdded={onAdded}
      onClose={onClose}
      link={block}
      preset={preset}
      listIn={(page) => page.blocks}
      valuesOf={(shown) => pick<Record<string, unknown>>({ ...(shown ?? blank) }, Object.keys(labels))}
      labels={labels as FieldLabels<Record<string, unknown>>}
      add={(id, values) => ({ type: 'AddBlock', block: { id, kind, isActive: block?.isActive, ...values }, beforeId })}
      update={(blockId, changes, expected) => ({ type: 'UpdateBlock', blockId, changes, expected })}
    >
      {note}
      <Editing.Provider value={{ kind, labels, block }}>
        <Fields block={block} />
      </Editing.Provider>
      <ScheduleItem />
    </FormDialog>
  );
}
