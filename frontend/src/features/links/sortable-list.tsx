// The only user of react-sortable-hoc, which does not work on React 19.
import { HolderOutlined } from '@ant-design/icons';
import { useId, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { SortableContainer, SortableElement, SortableHandle } from 'react-sortable-hoc';
import { t } from '@frontend/lib/language';
import styles from './links.module.css';

interface Children {
  children: ReactNode;
}

const List = SortableContainer<Children>(({ children }: Children) => (
  <ul className={`plain-list ${styles.list}`}>{children}</ul>
));

interface RowProps extends Children {
  part?: GroupPart;
}

const Row = SortableElement<RowProps>(({ part, children }: RowProps) => (
  <li className={styles.row} data-part={part}>
    {children}
  </li>
));

interface HandleProps {
  label: string;
  helpId: string;
}

const Handle = SortableHandle<HandleProps>(({ label, helpId }: HandleProps) => (
  <button type="button" className={styles.handle} aria-label={label} aria-describedby={helpId}>
    <HolderOutlined aria-hidden />
  </button>
));

/** A group is a run of rows. Its `foot` stays put, so that a row can be dropped on either side of it. */
export type GroupPart = 'head' | 'member' | 'foot';

interface Props<Item> {
  items: Item[];
  nameOf: (item: Item) => string;
  partOf?: (item: Item) => GroupPart | undefined;
  /** The group that a row would land in, for screen readers. */
  groupNameAt?: (held: Item, index: number) => string | undefined;
  /** Called before the rows are measured for a drag, so it may remove rows below the held one. */
  onHold?: (held?: Item) => void;
  onMove: (held: Item, index: number) => void;
  children: (item: Item) => ReactNode;
}

export function SortableList<Item extends { id: string }>({
  items,
  nameOf,
  partOf,
  groupNameAt,
  onHold,
  onMove,
  children,
}: Props<Item>) {
  const helpId = useId();
  const [announcement, announce] = useState('');
  // By id, as another tab may change the list during a drag.
  const heldId = useRef<string>();
  const findHeld = () => items.find(({ id }) => id === heldId.current);

  function place(index: number): string {
    const held = findHeld();
    const [position, count, group] = [index + 1, items.length, held && groupNameAt?.(held, index)];
    return group
      ? t('position {position} of {count}, in {group}', { position, count, group })
      : t('position {position} of {count}', { position, count });
  }

  function drop(from: number, to: number): void {
    announce(t('Dropped at {place}', { place: place(to) }));
    const held = findHeld();
    if (held && from !== to) onMove(held, to);
    onHold?.();
  }

  return (
    <div>
      <List
        useDragHandle
        useWindowAsScrollContainer
        lockAxis="y"
        helperClass={styles.held}
        shouldCancelStart={() => false}
        updateBeforeSortStart={({ index }) => {
          heldId.current = items[index]?.id;
          flushSync(() => onHold?.(items[index]));
        }}
        onSortStart={({ index }) => announce(t('Picked up from {place}', { place: place(index) }))}
        onSortOver={({ newIndex }) => announce(t('Over {place}', { place: place(newIndex) }))}
        onSortEnd={({ oldIndex, newIndex }) => drop(oldIndex, newIndex)}
      >
        {items.map((item, index) => (
          <Row key={item.id} index={index} part={partOf?.(item)}>
            {partOf?.(item) !== 'foot' && (
              <Handle label={t('Reorder {name}', { name: nameOf(item) })} helpId={helpId} />
            )}
            {children(item)}
          </Row>
        ))}
      </List>
      <p id={helpId} hidden>
        {t('Press Space to pick up, the arrow keys to move, and Space to drop or Escape to cancel.')}
      </p>
      <p className="visually-hidden" aria-live="assertive">
        {announcement}
      </p>
    </div>
  );
}
