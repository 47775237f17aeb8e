import { AppstoreAddOutlined, PlusOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useRef, useState } from 'react';
import { nameOf } from '@domain/blocks/block';
import { t } from '@frontend/lib/language';
import { EmptyState, Panel } from '@frontend/lib/ui/layout';
import { useDialog } from '@frontend/lib/use-dialog';
import { ImportButton } from '../import/import-button';
import { SortableList } from '../links/sortable-list';
import { useListActions } from '../links/use-list-actions';
import { useClicks } from '../page/use-clicks';
import type { PageProps } from '../page/with-page';
import { BlockDialog, type Opened } from './block-dialog';
import { BlockRow } from './block-row';
import styles from './blocks.module.css';
import { KindPicker } from './kind-picker';
import { QuickAdd } from './quick-add';
import { groupAt, moveTo, type Row, rowsOf } from './rows';

export function BlocksPanel({ page }: PageProps) {
  const { reorder } = useListActions('blocks');
  const clicksOf = useClicks(page);
  const dialog = useDialog<Opened | 'kinds'>();
  const addButton = useRef<HTMLButtonElement>(null);
  const [heldId, setHeldId] = useState<string>();
  const rows = rowsOf(page.blocks, heldId);

  function describePlace(held: Row, index: number): string {
    const group = held.block.kind === 'link' && groupAt(rows, held, index);
    return group ? `, in ${nameOf(group)}` : '';
  }

  return (
    <Panel title={t('Your Links')}>
      <div className={styles.adding}>
        <QuickAdd buttonRef={addButton} onOpenForm={() => dialog.open({ kind: 'link' })} />
        <Button type="dashed" icon={<AppstoreAddOutlined aria-hidden />} onClick={() => dialog.open('kinds')}>
          {t('Add a Release, Dates and More')}
        </Button>
      </div>
      {rows.length === 0 ? (
        <EmptyState
          title={t('No links yet')}
          description={t('Add the first thing that you want people to find. You can paste several addresses at once.')}
        />
      ) : (
        <SortableList
          items={rows}
          nameOf={({ block }) => nameOf(block)}
          partOf={({ part }) => part}
          describePlace={describePlace}
          onHold={(row) => setHeldId(row?.id)}
          onMove={(held, index) => reorder(moveTo(page.blocks, held, index))}
        >
          {({ block, part }) =>
            part === 'foot' ? (
              <Button
                type="text"
                block
                className={styles.foot}
                icon={<PlusOutlined aria-hidden />}
                onClick={() => dialog.open({ kind: 'link', preset: { groupId: block.id } })}
              >
                Add to {nameOf(block)}
              </Button>
            ) : (
              <BlockRow
                page={page}
                block={block}
                clicks={clicksOf(block)}
                onEdit={() => dialog.open({ kind: block.kind, block })}
                onDelete={() => addButton.current?.focus({ preventScroll: true })}
              />
            )
          }
        </SortableList>
      )}
      <div>
        <ImportButton />
      </div>
      {dialog.subject === 'kinds' ? (
        <KindPicker onPick={(kind) => dialog.open({ kind })} onClose={dialog.close} />
      ) : (
        dialog.subject && <BlockDialog {...dialog.subject} onClose={dialog.close} />
      )}
    </Panel>
  );
}
