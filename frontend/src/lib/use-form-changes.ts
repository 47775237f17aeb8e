import { Form, type FormInstance } from 'antd';
import { useEffect, useRef, useState } from 'react';
import { isSame } from '@domain/changes';
import { conflictsIn, isKnown, namesIn, pick, withKnown, type Conflict, type Draft } from './conflicts';
import { toastKept } from './toast/toast';
import type { Tracker } from './unsaved/use-kept-form';

/** Resolves to false if a conflict stopped it. Tells `onSend` the values as the server will store them. */
type SaveDraft<Values> = (draft: Draft<Values>, onSend: (stored: Partial<Values>) => void) => Promise<boolean>;

/**
 * Tracks a form against its saved values. Untouched fields follow `saved` and are never sent. An edited field keeps
 * what was typed, and becomes a conflict if someone else changes it.
 */
export function useFormChanges<Values extends object>(form: FormInstance<Values>, saved: Values) {
  type Name = keyof Values;
  const baseline = useRef({ ...saved });
  const known = useRef(withKnown<Values>({}, saved));
  // Dirty even if typed back to the baseline: after a failed save or a conflict, the server may hold something else.
  const pinned = useRef(new Set<Name>());
  const [conflicts, setConflicts] = useState<Conflict<Values>[]>([]);

  const names = namesIn(saved);
  const valueOf = (name: Name) => form.getFieldValue(name as never) as Values[Name];
  const isDirty = (name: Name) => pinned.current.has(name) || !isSame(valueOf(name), baseline.current[name]);
  const draft = (): Draft<Values> => ({
    changes: Object.fromEntries(names.filter(isDirty).map((name) => [name, valueOf(name)])) as Partial<Values>,
    known: known.current,
  });

  function markClean(name: Name, shown: Values[Name], stored: Values[Name]): void {
    baseline.current[name] = shown;
    known.current = { ...known.current, [name]: [stored] };
    pinned.current.delete(name);
  }

  function adopt(name: Name, value: Values[Name]): void {
    markClean(name, value, value);
    form.setFields([{ name: name as never, value, errors: [] }]);
  }

  function sync(): void {
    for (const name of names) {
      if (!isDirty(name) && !isKnown(known.current, name, saved[name])) adopt(name, saved[name]);
    }
    const found = conflictsIn(draft(), saved);
    for (const { name } of found) pinned.current.add(name);
    if (!isSame(found, conflicts)) setConflicts(found);
  }

  // Renders on every keystroke, so that a conflict shows the latest text.
  Form.useWatch([], form);
  // eslint-disable-next-line react-hooks/set-state-in-effect -- antd's form is an external store, which `sync` also writes
  useEffect(sync);

  /** A list merges by item, so even their side of a conflict may differ from what is saved. */
  function resolve(conflict: Conflict<Values>, keep: 'mine' | 'theirs'): void {
    const { name } = conflict;
    markClean(name, saved[name], saved[name]);
    form.setFields([{ name: name as never, value: conflict[keep], errors: [] }]);
    sync();
  }

  async function sendChanges(save: SaveDraft<Values>): Promise<boolean> {
    const sent = draft();
    const changed = namesIn(sent.changes);
    let stored = sent.changes;
    for (const name of changed) pinned.current.add(name);
    const isSaved = await save(sent, (values) => {
      stored = values;
      known.current = withKnown(known.current, values);
    });
    if (isSaved)
      for (const name of changed) markClean(name, sent.changes[name] as Values[Name], stored[name] as Values[Name]);
    return isSaved;
  }

  const tracker: Tracker<Draft<Values>> = {
    unsaved() {
      const dirty = names.filter(isDirty);
      return dirty.length > 0 ? { ...draft(), known: pick(known.current, dirty) } : undefined;
    },
    // With the values that they started from, so that someone else's change since then is a conflict.
    restore(kept) {
      for (const name of names.filter((each) => each in kept.changes && !isSame(kept.changes[each], saved[each]))) {
        known.current = { ...known.current, [name]: kept.known[name] };
        form.setFields([{ name, value: kept.changes[name] }]);
      }
    },
    discard() {
      for (const name of names) adopt(name, saved[name]);
      sync();
    },
    left: toastKept,
  };

  return { conflicts, resolve, sendChanges, tracker };
}
