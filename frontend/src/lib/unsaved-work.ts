import { useEffect } from 'react';

interface Work {
  isUnsaved: () => boolean;
  /** Clears a draft that is kept outside the component, as in Redux. */
  discard?: () => void;
}

const onScreen = new Set<Work>();

export const hasUnsavedWork = () => [...onScreen].some((work) => work.isUnsaved());

export const discardUnsavedWork = () => onScreen.forEach((work) => work.discard?.());

/** Has the app ask before leaving the screen, or closing the tab, while `isUnsaved`. */
export function useUnsavedWork(work: Work): void {
  useEffect(() => {
    onScreen.add(work);
    return () => void onScreen.delete(work);
  });
}
