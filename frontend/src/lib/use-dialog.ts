import { useState } from 'react';

/** What an open dialog is about, if one is open. Closing it returns the focus to whatever opened the first one. */
export function useDialog<Subject>() {
  const [shown, setShown] = useState<{ subject: Subject; opener: Element | null }>();
  return {
    subject: shown?.subject,
    open: (subject: Subject) => setShown({ subject, opener: shown?.opener ?? document.activeElement }),
    close: () => {
      setShown(undefined);
      // Deferred until the dialog's focus trap is gone.
      setTimeout(() => (shown?.opener as HTMLElement | null)?.focus({ preventScroll: true }));
    },
  };
}
