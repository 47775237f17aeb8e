import { AppstoreAddOutlined, PlusOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useRef, useState } from 'react';
import { t } from '@frontend/lib/language';
import { EmptyState, Panel } from '@frontend/lib/ui/layout';
import { useOpenSheet } from '../editor/sheet-subject';
import { ImportButton } from '../import/import-button';
import { SortableList } from '../links/sortable-list';
import { useReorder } from '../links/use-list-actions';
import { nameOfBlock } from '../page/names';
import { useClicks } from '../page/use-clicks';
import type { PageProps } from '../page/with-page';
import { BlockRow } from './block-row';
import styles from './blocks.module.css';
import { QuickAdd } from './quick-add';
import { groupAt, moveTo, type Row, rowsOf } from './rows';

export function BlocksPanel({ page }: PageProps) {
  const reorder = useReorder(t('Failed to reorder links. Please try again.'));
  const clicksOf = useClicks(page);
  const open = useOpenSheet();
  const addButton = useRef<HTMLButtonElement>(null);
  const [heldId, setHeldId] = useState<string>();
  const rows = rowsOf(page.blocks, heldId);

  function groupNameAt(held: Row, index: number): string | undefined {
    const group = held.block.kind === 'link' && groupAt(rows, held, index);
    return group ? nameOfBlock(group) : undefined;
  }

  return (
    <Panel title={t('Your Links')}>
      <div className={styles.adding}>
        <QuickAdd buttonRef={addButton} whenEmpty={{ is: 'block', kind: 'link' }} />
        <Button type="dashed" icon={<AppstoreAddOutlined aria-hidden />} onClick={() => open({ is: 'add' })}>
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
          nameOf={({ block }) => nameOfBlock(block)}
          partOf={({ part }) => part}
          groupNameAt={groupNameAt}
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
                onClick={() => open({ is: 'block', kind: 'link', preset: { groupId: block.id } })}
              >
                {t('Add to {group}', { group: nameOfBlock(block) })}
              </Button>
            ) : (
              <BlockRow
                page={page}
                block={block}
                clicks={clicksOf(block)}
                onEdit={() => open({ is: 'block', kind: block.kind, block })}
                onDelete={() => addButton.current?.focus({ preventScroll: true })}
              />
            )
          }
        </SortableList>
      )}
      <div>
        <ImportButton />
      </div>
    </Panel>
  );
}
