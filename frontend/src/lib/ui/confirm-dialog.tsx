import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { type Toast, toast } from '../toast/toast';
import { useSubmit } from '../use-submit';
import { Dialog } from './dialog';

interface Props {
  title: string;
  okText: string;
  /** The error message for a failure without a reason. */
  fallback: string;
  /** Says that it worked, unless `onConfirm` does. */
  done?: Toast;
  onConfirm: () => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

/** Asks before something that cannot be undone, and stays open until the server confirms it. */
export function ConfirmDialog({ fallback, done, onConfirm, children, ...dialog }: Props) {
  const { submit, isSubmitting, error } = useSubmit<void>(async (_none, isStillOpen) => {
    await onConfirm();
    if (done) toast(done);
    if (isStillOpen()) dialog.onClose();
  }, fallback);
  return (
    <Dialog
      {...dialog}
      footer={undefined}
      okButtonProps={{ danger: true }}
      confirmLoading={isSubmitting}
      onOk={() => submit()}
    >
      <div className="stack" style={{ overflowWrap: 'anywhere' }}>
        {error && <Alert type="error" showIcon title={error} />}
        {children}
      </div>
    </Dialog>
  );
}
