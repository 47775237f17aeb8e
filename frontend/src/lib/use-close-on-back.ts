import { useEffect, useRef } from 'react';

// Opening a dialog pushes a copy of the current history entry, so Back closes the dialog and stays on the screen.
// Closing it any other way leaves the copy, because history.back() would race with the user's next navigation.

interface Entry {
  /** Set by React Router. */
  key?: string;
  isCopy?: boolean;
}

const entry = () => (history.state ?? {}) as Entry;
const closers: (() => void)[] = [];
let previous = entry();

function standOnCopy(): void {
  if (!entry().isCopy) history.pushState({ ...entry(), isCopy: true }, '');
  previous = entry();
}

addEventListener('popstate', () => {
  const hasLeftCopy = previous.isCopy && !entry().isCopy && previous.key === entry().key;
  previous = entry();
  if (!hasLeftCopy) return;
  const close = closers.at(-1);
  if (closers.length > 1) standOnCopy();
  if (close) close();
  // No dialog is open, so skip the leftover copy.
  else history.back();
});

export function useCloseOnBack(isOpen: boolean, onClose: () => void): void {
  const latest = useRef(onClose);
  useEffect(() => void (latest.current = onClose));
  useEffect(() => {
    if (!isOpen) return;
    const close = () => latest.current();
    closers.push(close);
    standOnCopy();
    return () => void closers.splice(closers.indexOf(close), 1);
  }, [isOpen]);
}
