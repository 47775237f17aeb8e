import { Modal, type ModalProps } from 'antd';
import { useEffect, useState } from 'react';
import { useCloseOnBack } from '../use-close-on-back';
import styles from './dialog.module.css';

type Props = Omit<ModalProps, 'onCancel'> & { onClose: () => void };

/** antd's Modal, which closes on the browser's Back button, and rises from the bottom of a phone. */
export function Dialog({ open = true, onClose, rootClassName = '', ...props }: Props) {
  useCloseOnBack(open, onClose);
  return (
    <Modal
      footer={null}
      destroyOnHidden
      {...props}
      rootClassName={`${styles.dialog} ${rootClassName}`}
      open={open}
      onCancel={onClose}
    />
  );
}

/** A dialog that leaves the page in view: above it on a narrow screen, and beside it on a wide one. */
export function Sheet({ children, ...props }: Props) {
  // antd attaches a dialog after its first render, and no field can take the focus before that.
  const [isAttached, setAttached] = useState(false);
  // eslint-disable-next-line react-hooks/set-state-in-effect -- the second render is the point
  useEffect(() => setAttached(true), []);
  return (
    <Dialog {...props} rootClassName={styles.sheet} transitionName="">
      {isAttached && children}
    </Dialog>
  );
}
