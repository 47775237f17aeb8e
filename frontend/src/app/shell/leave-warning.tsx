import { Modal } from 'antd';
import { useEffect } from 'react';
import { useStore } from 'react-redux';
import { useBlocker } from 'react-router-dom';
import type { PendingEdit } from '../../features/page/pending-edits';
import type { SessionState } from '../../lib/session';
import { discardUnsavedWork, hasUnsavedWork } from '../../lib/unsaved-work';

/** Asks before unsaved work is left behind. */
export function LeaveWarning() {
  const store = useStore<SessionState & { pendingEdits: PendingEdit[] }>();
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) =>
      currentLocation.pathname !== nextLocation.pathname &&
      store.getState().session.status === 'ready' &&
      hasUnsavedWork(),
  );

  useEffect(() => {
    const askFirst = (event: Event) => {
      const { session, pendingEdits } = store.getState();
      if (session.user && (hasUnsavedWork() || pendingEdits.length > 0)) event.preventDefault();
    };
    addEventListener('beforeunload', askFirst);
    return () => removeEventListener('beforeunload', askFirst);
  }, [store]);

  if (blocker.state !== 'blocked') return null;
  const leave = () => {
    discardUnsavedWork();
    blocker.proceed();
  };
  return (
    <Modal
      open
      title="Leave without saving?"
      okText="Discard and Leave"
      okButtonProps={{ danger: true }}
      cancelText="Keep Editing"
      zIndex={90}
      onOk={leave}
      onCancel={() => blocker.reset()}
    >
      You have unsaved changes on this screen.
    </Modal>
  );
}
