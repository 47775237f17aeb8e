import { RollbackOutlined } from '@ant-design/icons';
import { useEffect } from 'react';
import { useLocation } from 'react-router-dom';
import { shorten } from '@domain/text';
import { t } from '@frontend/lib/language';
import { forgetUndoable, runAction, useUndoable } from '@frontend/lib/toast/toast';
import { MenuButton } from '@frontend/lib/ui/menu-button';
import styles from './shell.module.css';

/** Offers the Undo of this screen's latest changes. It names each, as the very last change may be one that has none. */
export function UndoMenu() {
  const undoable = useUndoable();
  const { pathname } = useLocation();
  useEffect(() => forgetUndoable, [pathname]);
  if (undoable.length === 0) return null;

  const items = undoable.map((change) => ({
    key: change.id,
    label: (
      <span className={styles.identity}>
        Undo: {change.title}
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
