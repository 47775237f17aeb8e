import type { FormInstance } from 'antd';
import { useLayoutEffect, useRef } from 'react';
import { isSame } from '@domain/changes';
import type { Tracker } from './use-kept-form';

type Values = Record<string, unknown>;

/** `autocomplete` still marks a password while it is being shown as text. */
const SECRET = '[type=password], [autocomplete$=password], [autocomplete=one-time-code]';

/** In a form that asks for a secret, a field whose input cannot be found is taken for one. */
function isSecret(formId: string, field: string): boolean {
  const input = document.getElementById(`${formId}_${field}`);
  return input ? input.matches(SECRET) : Boolean(document.getElementById(formId)?.querySelector(SECRET));
}

/** The tracker of an ordinary form: a field is unsaved unless it holds its initial value, or the one last sent. */
export function useFieldTracker(form: FormInstance, formId: string, initialValues?: Values): Tracker<Values> {
  const secrets = useRef(new Set<string>());
  const sent = useRef<Values>({});
  // A field may bring an initial value of its own.
  const opened = useRef<Values>({});
  const values = () => form.getFieldsValue(true) as Values;
  useLayoutEffect(() => void (opened.current = form.getFieldsValue(true) as Values), [form]);

  // What others change meanwhile reaches the untouched fields, which would otherwise pass for edits and undo it.
  const shown = useRef(initialValues);
  useLayoutEffect(() => {
    const before = shown.current ?? {};
    for (const [name, value] of Object.entries(initialValues ?? {}))
      if (!isSame(value, before[name]) && isSame(form.getFieldValue(name), before[name]))
        form.setFieldValue(name, value);
    shown.current = initialValues;
  }, [form, initialValues]);

  const isUnsaved = ([name, value]: [string, unknown]) =>
    !secrets.current.has(name) &&
    !isSame(value ?? '', { ...opened.current, ...initialValues }[name] ?? '') &&
    !isSame(value, sent.current[name]);

  return {
    unsaved() {
      const changed = Object.entries(values()).filter(isUnsaved);
      return changed.length > 0 ? Object.fromEntries(changed) : undefined;
    },
    restore: (changes) => form.setFields(Object.entries(changes).map(([name, value]) => ({ name, value }))),
    discard: () => form.resetFields(),
    edited(name) {
      if (isSecret(formId, name)) secrets.current.add(name);
    },
    submitted: (submitted) => void (sent.current = submitted as Values),
  };
}
