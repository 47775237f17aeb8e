import type { FormInstance } from 'antd';
import { useEffect, useRef } from 'react';
import { isSame } from '../../../domain/changes';
import { useUnsavedWork } from './unsaved-work';

/** Tracks dirty fields. Only those are sent; untouched fields follow `saved` as it changes. */
export function useFormChanges<Values extends object>(form: FormInstance<Values>, saved: Values) {
  type Name = keyof Values;
  const baseline = useRef({ ...saved });
  // A failed save may still have been applied, so its fields stay dirty even if they are changed back.
  const unconfirmed = useRef(new Set<Name>());

  const names = Object.keys(saved) as Name[];
  const valueOf = (name: Name) => form.getFieldValue(name as never) as Values[Name];
  const isChanged = (name: Name) => unconfirmed.current.has(name) || !isSame(valueOf(name), baseline.current[name]);

  const lastSaved = useRef(saved);
  useEffect(() => {
    for (const name of names.filter((each) => !isSame(saved[each], lastSaved.current[each]) && !isChanged(each))) {
      baseline.current[name] = saved[name];
      form.setFieldValue(name as never, saved[name]);
    }
    lastSaved.current = saved;
  });

  useUnsavedWork({ isUnsaved: () => names.some((name) => isChanged(name) && !isSame(valueOf(name), saved[name])) });

  return async function sendChanges(send: (changes: Partial<Values>) => Promise<unknown>): Promise<void> {
    const changed = names.filter(isChanged);
    const changes = Object.fromEntries(changed.map((name) => [name, valueOf(name)])) as Partial<Values>;
    unconfirmed.current = new Set(changed);
    await send(changes);
    Object.assign(baseline.current, changes);
    unconfirmed.current.clear();
  };
}
