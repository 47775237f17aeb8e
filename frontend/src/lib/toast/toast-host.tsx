import { CloseOutlined } from '@ant-design/icons';
import * as Toast from '@radix-ui/react-toast';
import { t } from '../language';
import { dismissToast, runAction, useToast } from './toast';
import styles from './toast-host.module.css';

export function ToastHost() {
  const toast = useToast();
  return (
    <Toast.Provider label={t('Notification')} duration={5000} swipeDirection="right" swipeThreshold={50}>
      {toast && (
        <Toast.Root
          key={toast.id}
          className={styles.toast}
          data-variant={toast.variant ?? 'default'}
          type={toast.variant === 'destructive' ? 'foreground' : 'background'}
          // The way to try again stays until it can be used.
          duration={toast.variant === 'destructive' && toast.action ? Infinity : undefined}
          onOpenChange={() => dismissToast(toast.id)}
        >
          <div className={styles.text}>
            <Toast.Title className={styles.title}>{toast.title}</Toast.Title>
            {toast.description && <Toast.Description>{toast.description}</Toast.Description>}
          </div>
          {toast.action && (
            <Toast.Action
              className={styles.action}
              altText={t('Press F8 to reach {button}', { button: toast.action.label })}
              onClick={() => runAction(toast)}
            >
              {toast.action.label}
            </Toast.Action>
          )}
          <Toast.Close className={styles.close} aria-label={t('Dismiss')}>
            <CloseOutlined aria-hidden />
          </Toast.Close>
        </Toast.Root>
      )}
      <Toast.Viewport
        className={`plain-list ${styles.viewport}`}
        hotkey={['F8']}
        label={t('Notifications ({hotkey})', { hotkey: 'F8' })}
      />
    </Toast.Provider>
  );
}
