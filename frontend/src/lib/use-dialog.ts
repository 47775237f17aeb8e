import { useState } from 'react';

/** What an open dialog is about, if one is open. Closing it returns the focus to whatever opened the first one, or to the screen if that is gone. */
export function useDialog<Subject>() {
  const [shown, setShown] = useState<{ subject: Subject; opener: Element | null }>();
  return {
    subject: shown?.subject,
    open: (subject: Subject) => setShown({ subject, opener: shown?.opener ?? document.activeElement }),
    close: () => {
      setShown(undefined);
      // Deferred until the dialog's focus trap is gone.
      setTimeout(() => {
        const target = shown?.opener?.isConnected ? shown.opener : document.querySelector('main');
        (target as HTMLElement | null)?.focus({ preventScroll: true });
      });
    },
  };
}
