import { nanoid, original } from '@reduxjs/toolkit';
import type { PageView } from '../../../../domain/api/page';
import { reasonFor } from '../../lib/api';
import { useAppDispatch, type AppDispatch } from '../../lib/session';
import { toast, toastFailure, type Toast } from '../../lib/toast/toast';
import { pageApi, type Edit } from './page-api';
import { pendingEditsSlice, type PendingEdit } from './pending-edits';
import { predict } from './predict';

const { editStarted, editSettled } = pendingEditsSlice.actions;

/** Edits go out one at a time, so that the server gets them in the order in which they were made. */
let lastSent: Promise<unknown> = Promise.resolve();

async function send(dispatch: AppDispatch, pending: PendingEdit): Promise<void> {
  dispatch(editStarted(pending));
  const sent = lastSent.then(() => dispatch(pageApi.endpoints.edit.initiate(pending.edit, { track: false })).unwrap());
  lastSent = sent.catch(() => undefined);
  try {
    await sent;
    // A read that began before the edit would overwrite it on arrival.
    await dispatch(pageApi.util.getRunningQueryThunk('page', undefined));
    dispatch(pageApi.util.updateQueryData('page', undefined, (saved) => predict(original(saved) ?? saved, pending)));
  } finally {
    dispatch(editSettled(pending.id));
    dispatch(pageApi.util.invalidateTags(['Page']));
  }
}

export interface Outcomes {
  success?: Toast;
  /** The title goes above the server's reason. Without one, `fallback` is shown. */
  failure: { title: string; fallback: string; fallbackTitle?: string };
  before?: PageView;
}

export function useEdit() {
  const dispatch = useAppDispatch();

  /** Shows the edit at once. Rejects, and takes it back, if the server does not confirm it. */
  const save = (edit: Edit, before?: PageView) => send(dispatch, { id: nanoid(), edit, before });

  /** `save` for controls that have no error line: the outcome goes in a toast. */
  const perform = (edit: Edit, { success, failure, before }: Outcomes): Promise<boolean> =>
    save(edit, before).then(
      () => {
        if (success) toast(success);
        return true;
      },
      (error: unknown) => {
        const reason = reasonFor(error);
        toastFailure(reason ? failure.title : (failure.fallbackTitle ?? failure.title), reason ?? failure.fallback);
        return false;
      },
    );

  return { save, perform };
}
