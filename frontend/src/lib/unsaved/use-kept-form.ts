import { Form, type FormInstance } from 'antd';
import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import { isSame } from '@domain/changes';
import { dropUnsaved, isSignedIn, keepUnsaved, readUnsaved, useOnScreen } from './store';

/** Tells a form's unsaved changes from what it was opened with. */
export interface Tracker<Changes = unknown> {
  /** As JSON, or undefined if there are none. */
  unsaved(): Changes | undefined;
  restore(changes: Changes): void;
  discard(): void;
  edited?(field: string): void;
  /** The form's submission ended without an error. */
  submitted?(values: object): void;
  /** The form is going off the screen with changes that are kept. */
  left?(): void;
}

/** Forms that are being saved. One that is opened again meanwhile starts afresh, or it would be sent twice. */
const saving = new Set<string>();

/** Copies a form's changes to the store as they are made, and puts them back when it next opens. */
export function useKeptForm(form: FormInstance, name: string, tracker: Tracker) {
  const [kept] = useState(() => (saving.has(name) ? undefined : readUnsaved(name)));
  const [isRestored, setRestored] = useState(kept !== undefined && isSignedIn());
  // Only a change is written, so that an idle form leaves alone what another tab typed or a Cancel button dropped.
  const written = useRef(kept);

  function write(): void {
    const changes = tracker.unsaved();
    if (changes === undefined) setRestored(false);
    if (isSame(changes, written.current)) return;
    if (changes !== undefined) keepUnsaved(name, changes);
    else if (isSame(readUnsaved(name), written.current)) dropUnsaved(name);
    written.current = changes;
  }

  useLayoutEffect(() => {
    if (kept !== undefined) tracker.restore(kept);
    return () => {
      if (readUnsaved(name) !== undefined && !saving.has(name)) tracker.left?.();
    };
    // eslint-disable-next-line react-hooks/exhaustive-deps -- only when it opens and closes
  }, []);

  Form.useWatch((values: unknown) => values, { form, preserve: true });
  // eslint-disable-next-line react-hooks/set-state-in-effect -- antd's form is an external store, which `write` reads
  useEffect(write);
  useOnScreen(name);

  return {
    /** It opened with changes from earlier, and still has some. In a sign-in form, they could not pass for saved. */
    isRestored,
    /** For each edit, as a form that closes at once does not render again. */
    write,
    discard: () => {
      tracker.discard();
      write();
    },
    /** The changes stay kept until `save` succeeds, even if the form closes meanwhile. */
    whileSaving: async (values: object, save: () => Promise<boolean>) => {
      const isFirst = !saving.has(name);
      write();
      saving.add(name);
      if (await save()) tracker.submitted?.(values);
      if (isFirst) saving.delete(name);
      // A closed form renders no more, so it lets go of what was saved here.
      if (tracker.unsaved() === undefined) write();
    },
  };
}
