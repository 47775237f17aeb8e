import { useState } from 'react';
import { tryStorage } from './storage';

/** A small choice that this browser remembers. Where storage is blocked, it lasts as long as the screen does. */
export function useStored(name: string): [value: string | undefined, set: (value: string | undefined) => void] {
  const key = `linkfold.${name}`;
  const [value, setValue] = useState(() => tryStorage(() => localStorage.getItem(key)) ?? undefined);
  function set(next: string | undefined): void {
    setValue(next);
    tryStorage(() => (next === undefined ? localStorage.removeItem(key) : localStorage.setItem(key, next)));
  }
  return [value, set];
}
