import type { FormInstance } from 'antd';
import { ConflictNotice, type FieldLabels } from '@frontend/lib/ui/conflict-notice';
import { useFormChanges } from '@frontend/lib/use-form-changes';
import { useSaveDraft, type Subject } from './use-save-draft';

interface Options<Values> extends Subject<Values> {
  saved: Values;
  labels: FieldLabels<Values>;
}

/** A form over part of the page, which others may be editing at the same time. */
export function usePageForm<Values extends object>(
  form: FormInstance<Values>,
  { saved, labels, ...subject }: Options<Values>,
) {
  const { conflicts, resolve, sendChanges, tracker } = useFormChanges(form, saved);
  const saveDraft = useSaveDraft(subject);
  return {
    /** Resolves to false if a conflict or a deletion stopped it. */
    saveChanges: () => sendChanges(saveDraft),
    tracker,
    hasConflicts: conflicts.length > 0,
    conflictNotice: <ConflictNotice conflicts={conflicts} labels={labels} onResolve={resolve} />,
  };
}
