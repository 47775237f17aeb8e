import { useState } from 'react';

/** Whether this browser's user has closed a tip for good, and the function that does so. */
export function useDismissed(name: string): [isDismissed: boolean, dismiss: () => void] {
  const key = `linkfold.dismissed.${name}`;
  const [isDismissed, setDismissed] = useState(() => {
    try {
      return localStorage.getItem(key) !== null;
    } catch {
      return false;
    }
  });
  function dismiss(): void {
    setDismissed(true);
    // The focused button is about to vanish.
    document.querySelector('main')?.focus({ preventScroll: true });
    try {
      localStorage.setItem(key, '');
    } catch {
      // Storage is blocked, so it returns with the next visit.
    }
  }
  return [isDismissed, dismiss];
}
