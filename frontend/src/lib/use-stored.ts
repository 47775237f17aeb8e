import { useState } from 'react';

/** A small choice that this browser remembers. Where storage is blocked, it lasts as long as the screen does. */
export function useStored(name: string): [value: string | undefined, set: (value: string | undefined) => void] {
  const key = `linkfold.${name}`;
  const [value, setValue] = useState(() => {
    try {
      return localStorage.getItem(key) ?? undefined;
    } catch {
      return undefined;
    }
  });
  function set(next: string | undefined): void {
    setValue(next);
    try {
      if (next === undefined) localStorage.removeItem(key);
      else localStorage.setItem(key, next);
    } catch {
      // The state above stands in.
    }
  }
  return [value, set];
}
