import { Form, type FormInstance } from 'antd';
import { changedFields } from '@domain/changes';
import { ConflictNotice, type FieldLabels } from '@frontend/lib/ui/conflict-notice';
import { useFormChanges } from '@frontend/lib/use-form-changes';
import type { Edit } from './edit-request';
import { useShowOnPage } from './typed-edit';
import { useSaveDraft, type Subject } from './use-save-draft';

interface Options<Values> extends Subject<Values> {
  saved: Values;
  labels: FieldLabels<Values>;
  /** Given while the form is for something that the page does not have. */
  add?: (values: Values) => Edit;
}

/** A form over part of the page, which others may be editing at the same time. */
export function usePageForm<Values extends object>(
  form: FormInstance<Values>,
  { saved, labels, add, ...subject }: Options<Values>,
) {
  const { conflicts, resolve, sendChanges, tracker } = useFormChanges(form, saved);
  const values = { ...saved, ...Form.useWatch((all: Values) => all, { form, preserve: true }) };
  const changes = changedFields(saved, values);
  useShowOnPage(add ? add(values) : subject.edit(changes ?? {}));
  const saveDraft = useSaveDraft(subject);
  return {
    /** Resolves to false if a conflict or a deletion stopped it. */
    saveChanges: (actionId?: string) => sendChanges((draft, onSend) => saveDraft(draft, onSend, actionId)),
    hasChanges: changes !== undefined,
    tracker,
    hasConflicts: conflicts.length > 0,
    conflictNotice: <ConflictNotice conflicts={conflicts} labels={labels} onResolve={resolve} />,
  };
}
