import { useEffect, useSyncExternalStore } from 'react';
import { IS_ON_DRAFT } from '../page-address';
import { tryStorage } from '../storage';

// Whatever was typed and is neither saved nor dropped yet, by name. It belongs to one account, page and edition, and
// is copied to localStorage, so it outlasts a closed dialog, another screen, a reload and a closed tab.

const ANY_VERSION = 'linkfold.unsaved.';
/** Raise the number when the shape of a kept value changes, so that older ones are not read. */
const PREFIX = `${ANY_VERSION}1/`;
const KEPT_FOR_MS = 30 * 24 * 60 * 60_000;

interface Stored {
  value: unknown;
  keptAt: number;
}

let owner: { userId: string; pageId?: string } | undefined;
let values: Readonly<Record<string, unknown>> = {};
/** Secrets, and whatever the browser refused to store. */
const onlyInMemory = new Set<string>();
const listeners = new Set<() => void>();

const keyOf = (name: string, isOnDraft = IS_ON_DRAFT) =>
  `${PREFIX}${owner?.userId}/${owner?.pageId ?? ''}/${isOnDraft ? 'draft' : 'live'}/${name}`;

const storedKeys = (start: string) => Object.keys(localStorage).filter((key) => key.startsWith(start));

const read = (json: string | null) => JSON.parse(json ?? '') as Stored;

function show(next: typeof values): void {
  values = next;
  listeners.forEach((listener) => listener());
}

function forget(name: string): void {
  onlyInMemory.delete(name);
  show(Object.fromEntries(Object.entries(values).filter(([other]) => other !== name)));
}

/** Loads what this account left unsaved on this page, and erases what any other left. */
export function openUnsaved(next: typeof owner): void {
  owner = next;
  onlyInMemory.clear();
  const found: Record<string, unknown> = {};
  tryStorage(() => {
    for (const key of storedKeys(ANY_VERSION)) {
      // A session may have ended by itself, so the text waits for whoever signs in next.
      const mayBeOwn = key.startsWith(owner ? `${PREFIX}${owner.userId}/` : PREFIX);
      const stored = mayBeOwn && read(localStorage.getItem(key));
      if (!stored || Date.now() - stored.keptAt > KEPT_FOR_MS) localStorage.removeItem(key);
      else if (key.startsWith(keyOf(''))) found[key.slice(keyOf('').length)] = stored.value;
    }
  });
  show(found);
}

/** For signing out on purpose. */
export function eraseUnsaved(): void {
  tryStorage(() => storedKeys(ANY_VERSION).forEach((key) => localStorage.removeItem(key)));
}

/** What was typed in a draft's screens goes the way of the draft: to the live page, or away. */
export function settleDraftText({ wasPublished }: { wasPublished: boolean }): void {
  tryStorage(() => {
    for (const key of storedKeys(keyOf('', true))) {
      const name = key.slice(keyOf('', true).length);
      if (wasPublished && !(name in values)) keepUnsaved(name, read(localStorage.getItem(key)).value);
      localStorage.removeItem(key);
    }
  });
}

/** Until then, what is typed is kept only in memory. */
export const isSignedIn = () => owner !== undefined;

export const readUnsaved = (name: string) => values[name];

/** Keeps a JSON value, or drops the name's value if it is undefined. A secret is never written to storage. */
export function keepUnsaved(name: string, value: unknown, { isSecret = false } = {}): void {
  if (value === undefined) return dropUnsaved(name);
  const stored = JSON.stringify({ value, keptAt: Date.now() } satisfies Stored);
  onlyInMemory.add(name);
  if (owner && !isSecret)
    tryStorage(() => {
      localStorage.setItem(keyOf(name), stored);
      onlyInMemory.delete(name);
    });
  show({ ...values, [name]: value });
}

export function dropUnsaved(name: string): void {
  if (!(name in values)) return;
  tryStorage(() => localStorage.removeItem(keyOf(name)));
  forget(name);
}

/** Whether closing the tab would lose something. */
export const hasUnstored = () => onlyInMemory.size > 0;

// A tab follows another only in a value that both hold. So each keeps its own typing, and what one has saved or
// dropped does not come back in the other.
addEventListener('storage', ({ key, oldValue, newValue }) => {
  if (!key?.startsWith(keyOf('')) || !oldValue) return;
  const name = key.slice(keyOf('').length);
  if (JSON.stringify(values[name]) !== JSON.stringify(read(oldValue).value)) return;
  if (newValue) show({ ...values, [name]: read(newValue).value });
  else forget(name);
});

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

const onScreen = new Set<{ name: string }>();

/** Whether a form or field that is on the screen holds something unsaved. */
export const hasUnsavedWork = () => [...onScreen].some(({ name }) => name in values);

export function useOnScreen(name: string): void {
  useEffect(() => {
    const field = { name };
    onScreen.add(field);
    return () => void onScreen.delete(field);
  }, [name]);
}

/** Like `useState`, for typed text outside a `Form`. Setting undefined drops it. */
export function useUnsaved<Value>(name: string, options?: { isSecret: boolean }) {
  const value = useSyncExternalStore(subscribe, () => values[name]) as Value | undefined;
  useOnScreen(name);
  return [value, (next: Value | undefined) => keepUnsaved(name, next, options)] as const;
}

export function useUnsavedText(name: string) {
  const [text = '', setText] = useUnsaved<string>(name);
  return [text, (next: string) => setText(next || undefined)] as const;
}

/** Every value whose name begins with `start`. */
export function useAllUnsaved<Value>(start: string): Value[] {
  const all = useSyncExternalStore(subscribe, () => values);
  return Object.keys(all).flatMap((name) => (name.startsWith(start) ? [all[name] as Value] : []));
}
