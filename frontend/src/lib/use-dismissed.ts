import { useStored } from './use-stored';

/** Whether this browser's user has closed a tip for good, and the function that does so. */
export function useDismissed(name: string): [isDismissed: boolean, dismiss: () => void] {
  const [mark, setMark] = useStored(`dismissed.${name}`);
  function dismiss(): void {
    setMark('');
    // The focused button is about to vanish.
    document.querySelector('main')?.focus({ preventScroll: true });
  }
  return [mark !== undefined, dismiss];
}
