// The only user of react-sortable-hoc, which does not work on React 19.
import { HolderOutlined } from '@ant-design/icons';
import { useId, useRef, useState, type ReactNode } from 'react';
import { SortableContainer, SortableElement, SortableHandle } from 'react-sortable-hoc';
import styles from './links.module.css';

interface Children {
  children: ReactNode;
}

const List = SortableContainer<Children>(({ children }: Children) => <ul className={styles.list}>{children}</ul>);

const Row = SortableElement<Children>(({ children }: Children) => <li className={styles.row}>{children}</li>);

interface HandleProps {
  label: string;
  helpId: string;
}

const Handle = SortableHandle<HandleProps>(({ label, helpId }: HandleProps) => (
  <button type="button" className={styles.handle} aria-label={label} aria-describedby={helpId}>
    <HolderOutlined aria-hidden />
  </button>
));

interface Props<Item> {
  items: Item[];
  nameOf: (item: Item) => string;
  onReorder: (ids: string[]) => void;
  children: (item: Item) => ReactNode;
}

export function SortableList<Item extends { id: string }>({ items, nameOf, onReorder, children }: Props<Item>) {
  const helpId = useId();
  const [announcement, announce] = useState('');
  // By id, as another tab may change the list during a drag.
  const heldId = useRef<string>();
  const place = (index: number) => `position ${index + 1} of ${items.length}`;

  function drop(from: number, to: number): void {
    announce(`Dropped at ${place(to)}`);
    const held = items.find(({ id }) => id === heldId.current);
    if (!held || from === to) return;
    const ids = items.filter((item) => item !== held).map(({ id }) => id);
    ids.splice(to, 0, held.id);
    onReorder(ids);
  }

  return (
    <div>
      <List
        useDragHandle
        useWindowAsScrollContainer
        lockAxis="y"
        helperClass={styles.held}
        shouldCancelStart={() => false}
        onSortStart={({ index }) => {
          heldId.current = items[index]?.id;
          announce(`Picked up from ${place(index)}`);
        }}
        onSortOver={({ newIndex }) => announce(`Over ${place(newIndex)}`)}
        onSortEnd={({ oldIndex, newIndex }) => drop(oldIndex, newIndex)}
      >
        {items.map((item, index) => (
          <Row key={item.id} index={index}>
            <Handle label={`Reorder ${nameOf(item)}`} helpId={helpId} />
            {children(item)}
          </Row>
        ))}
      </List>
      <p id={helpId} hidden>
        Press Space to pick up, the arrow keys to move, and Space to drop or Escape to cancel.
      </p>
      <p className="visually-hidden" aria-live="assertive">
        {announcement}
      </p>
    </div>
  );
}
