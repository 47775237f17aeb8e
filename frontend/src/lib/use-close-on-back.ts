import { useEffect, useRef } from 'react';

// An open dialog stands on a copy of its screen's history entry, which is what Back then leaves. Closing the
// dialog leaves the copy in place, as taking it away would race with whatever the user does next.

interface Entry {
  /** The router's. */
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
  // With nothing to close, Back was meant for the screen.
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
