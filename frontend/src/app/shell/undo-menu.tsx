import { RollbackOutlined } from '@ant-design/icons';
import { shorten } from '@domain/text';
import { t } from '@frontend/lib/language';
import { runAction, type useUndoable } from '@frontend/lib/toast/toast';
import { MenuButton } from '@frontend/lib/ui/menu-button';
import styles from './shell.module.css';

/** Offers the Undo of this screen's latest changes. It names each, as the very last change may be one that has none. */
export function UndoMenu({ undoable }: { undoable: ReturnType<typeof useUndoable> }) {
  const items = undoable.map((change) => ({
    key: change.id,
    label: (
      <span className={styles.identity}>
        {t('Undo: {change}', { change: change.title })}
        {change.description && <small className="muted">{shorten(change.description, 60)}</small>}
      </span>
    ),
    onClick: () => runAction(change),
  }));
  return (
    <MenuButton
      items={items}
      className={styles.undo}
      icon={<RollbackOutlined aria-hidden />}
      aria-label={t('Undo a change')}
      title={t('Undo a change')}
    >
      {t('Undo')}
    </MenuButton>
  );
}
