import { Drawer, Modal, type DrawerProps, type ModalProps } from 'antd';
import { useCloseOnBack } from '../use-close-on-back';

// antd's Modal and Drawer, made to close on the browser's Back button.

export function Dialog({ open = true, onClose, ...props }: Omit<ModalProps, 'onCancel'> & { onClose: () => void }) {
  useCloseOnBack(open, onClose);
  return <Modal footer={null} destroyOnHidden {...props} open={open} onCancel={onClose} />;
}

export function Sheet(props: DrawerProps & { open: boolean; onClose: () => void }) {
  useCloseOnBack(props.open, props.onClose);
  return <Drawer destroyOnHidden {...props} />;
}
