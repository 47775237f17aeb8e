import { useSyncExternalStore } from 'react';
import { t } from '../language';
import { tryStorage } from '../storage';

export interface Toast {
  title: string;
  description?: string;
  variant?: 'default' | 'destructive';
  /** An Undo stays on offer after its toast has gone, until the screen is left. */
  action?: { label: string; run: () => void; isUndo?: boolean };
}

type Shown = Toast & { id: number };

const MAX_UNDOABLE = 5;

// Outside Redux, whose state cannot hold the action's function.
let current: Shown | undefined;
/** Newest first. */
let undoable: Shown[] = [];
let lastId = 0;
const listeners = new Set<() => void>();

function show(next: typeof current): void {
  current = next;
  listeners.forEach((listener) => listener());
}

/** Replaces whichever toast is showing. */
export function toast(next: Toast): void {
  const shown = { ...next, id: ++lastId };
  if (next.action?.isUndo) undoable = [shown, ...undoable].slice(0, MAX_UNDOABLE);
  show(shown);
}

/** Runs a toast's action, which is then no longer on offer anywhere. */
export function runAction({ id, action }: Shown): void {
  undoable = undoable.filter((each) => each.id !== id);
  show(current?.id === id ? undefined : current);
  action?.run();
}

export function forgetUndoable(): void {
  undoable = [];
  show(current);
}

export const toastFailure = (title: string, description: string) =>
  toast({ title, description, variant: 'destructive' });

/** For changes that go off the screen, and could be taken for saved. */
export const toastKept = () =>
  toast({ title: t('Not saved yet'), description: t('Your changes are kept for when you come back.') });

const CARRIED_TOAST = 'linkfold.toast';

/** For a message that has to survive a full page load. If storage is blocked, the next screen makes sense without it. */
export function toastAfterLoad({ title, description }: Toast): void {
  tryStorage(() => sessionStorage.setItem(CARRIED_TOAST, JSON.stringify({ title, description })));
}

export function showCarriedToast(): void {
  tryStorage(() => {
    const carried = sessionStorage.getItem(CARRIED_TOAST);
    sessionStorage.removeItem(CARRIED_TOAST);
    if (carried) toast(JSON.parse(carried) as Toast);
  });
}

export function dismissToast(id: number): void {
  if (current?.id === id) show(undefined);
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useToast = () => useSyncExternalStore(subscribe, () => current);

export const useUndoable = () => useSyncExternalStore(subscribe, () => undoable);
