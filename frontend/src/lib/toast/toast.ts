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

const CARRIED_TOAST = 'linkfold.toast';

/** For a message that has to survive a full page load. */
export function toastAfterLoad({ title, description }: Toast): void {
  try {
    sessionStorage.setItem(CARRIED_TOAST, JSON.stringify({ title, description }));
  } catch {
    // Storage is blocked, and the next screen makes sense without the message.
  }
}

export function showCarriedToast(): void {
  try {
    const carried = sessionStorage.getItem(CARRIED_TOAST);
    sessionStorage.removeItem(CARRIED_TOAST);
    if (carried) toast(JSON.parse(carried) as Toast);
  } catch {
    // Storage is blocked, so nothing was carried.
  }
}

export function dismissToast(id: number): void {
  if (current?.id === id) show(undefined);
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useToast = () => useSyncExternalStore(subscribe, () => current);
