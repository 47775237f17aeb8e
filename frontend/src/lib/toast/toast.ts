import { useSyncExternalStore } from 'react';

export interface Toast {
  title: string;
  description?: string;
  variant?: 'default' | 'destructive';
  action?: { label: string; run: () => void };
}

// Outside Redux, whose state cannot hold the action's function.
let current: (Toast & { id: number }) | undefined;
let lastId = 0;
const listeners = new Set<() => void>();

function show(next: typeof current): void {
  current = next;
  listeners.forEach((listener) => listener());
}

/** Replaces whichever toast is showing. */
export const toast = (next: Toast) => show({ ...next, id: ++lastId });

export const toastFailure = (title: string, description: string) =>
  toast({ title, description, variant: 'destructive' });

export function dismissToast(id: number): void {
  if (current?.id === id) show(undefined);
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useToast = () => useSyncExternalStore(subscribe, () => current);
