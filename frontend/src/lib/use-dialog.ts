import { useEffect, useRef, useState } from 'react';

/** To what opened a dialog, or to the screen if that is gone. */
function returnFocus(opener: Element | null | undefined): void {
  // Deferred until the dialog's focus trap is gone.
  setTimeout(() => {
    const target = opener?.isConnected ? opener : document.querySelector('main');
    (target as HTMLElement | null)?.focus({ preventScroll: true });
  });
}

/** What an open dialog is about, if one is open. Closing it returns the focus to whatever opened the first one. */
export function useDialog<Subject>() {
  const [shown, setShown] = useState<{ subject: Subject; opener: Element | null }>();
  return {
    subject: shown?.subject,
    open: (subject: Subject) => setShown({ subject, opener: shown?.opener ?? document.activeElement }),
    close: () => {
      setShown(undefined);
      returnFocus(shown?.opener);
    },
  };
}

/** For a dialog that the address opens, and that Back may close. Call what this gives before opening it. */
export function useFocusReturn(isOpen: boolean): () => void {
  const opener = useRef<Element | null>(null);
  useEffect(() => {
    if (isOpen || !opener.current) return;
    returnFocus(opener.current);
    opener.current = null;
  }, [isOpen]);
  return () => void (opener.current = document.activeElement);
}
