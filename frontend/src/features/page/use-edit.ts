import { nanoid, original } from '@reduxjs/toolkit';
import pLimit from 'p-limit';
import type { ApiRequest } from '@frontend/lib/api';
import { endpoints } from '@frontend/lib/endpoints';
import { failureOf, reportFailure, type FailureWords } from '@frontend/lib/failure';
import { t } from '@frontend/lib/language';
import { useAppDispatch, type AppDispatch } from '@frontend/lib/session';
import { toast, type Toast } from '@frontend/lib/toast/toast';
import { requestFor, type Edit } from './edit-request';
import { pendingEditsSlice } from './pending-edits';
import { predict } from './predict';

/** Anything that changes the page. An `Edit` is applied optimistically; a plain request is not. */
type Action = Edit | ApiRequest;

export interface Outcomes {
  /** A function receives the response body, or undefined if the response was lost. */
  success?: Toast | ((answer: unknown) => Toast);
  failure: FailureWords;
  /** Puts Undo on the toast. */
  canUndo?: boolean;
  /** Hooks for local state, such as a draft. They also run for a retry. */
  onStart?: () => void;
  onSuccess?: () => void;
  onFailure?: () => void;
  onUndone?: () => void;
}

const { editStarted, editSettled } = pendingEditsSlice.actions;
const UNDO_FAILED = { title: t('Undo Failed'), fallback: t('That could not be undone. Please try again.') };

/** One request at a time, so that the server applies actions in the order they were made. */
const inOrder = pLimit(1);

const { act } = endpoints.injectEndpoints({
  endpoints: (build) => ({ act: build.mutation<unknown, ApiRequest>({ query: (request) => request }) }),
}).endpoints;

async function deliver(dispatch: AppDispatch, request: ApiRequest, actionId: string): Promise<unknown> {
  try {
    return await dispatch(act.initiate({ ...request, actionId }, { track: false })).unwrap();
  } catch (error) {
    const { isInDoubt, isRepeat } = failureOf(error);
    if (!isInDoubt && !isRepeat) throw error;
    const { data: outcome } = await dispatch(endpoints.endpoints.historyAction.initiate(actionId, { track: false }));
    if (outcome?.isDone) return undefined;
    // eslint-disable-next-line @typescript-eslint/only-throw-error -- the API's failures are plain objects
    throw { ...failureOf(error), isInDoubt: isInDoubt && !outcome };
  }
}

async function send(dispatch: AppDispatch, action: Action, id: string): Promise<unknown> {
  const edit = 'type' in action && action;
  if (edit) dispatch(editStarted({ id, edit }));
  try {
    const answer = await inOrder(deliver, dispatch, 'type' in action ? requestFor(action) : action, id);
    // Wait for any fetch in flight: its stale result would overwrite the cache update below.
    await dispatch(endpoints.util.getRunningQueryThunk('pageGet', undefined));
    if (edit) {
      dispatch(
        endpoints.util.updateQueryData('pageGet', undefined, (saved) => predict(original(saved) ?? saved, edit)),
      );
    }
    return answer;
  } finally {
    dispatch(editSettled(id));
    dispatch(endpoints.util.invalidateTags(['page']));
  }
}

/** Every change to a page goes through here. Retries of an action share one idempotency key. */
export function useEdit() {
  const dispatch = useAppDispatch();

  /** Applies an edit optimistically. Rolls back and rejects if the server does not confirm it. */
  const save = (action: Action, id = nanoid()) => send(dispatch, action, id);

  /** Undoes only that action, and keeps later changes. */
  function undoFor(key: string, onUndone?: () => void): Toast['action'] {
    const undo = { method: 'POST', url: 'history/undo', body: { key } };
    const success = (answer: unknown) => {
      onUndone?.();
      const { notice } = (answer ?? {}) as { notice?: string };
      return notice ? { title: t('There were later changes'), description: notice } : { title: t('Change undone') };
    };
    return { label: t('Undo'), isUndo: true, run: () => void perform(undo, { success, failure: UNDO_FAILED }) };
  }

  /** Like `save`, but reports the outcome in a toast, for controls outside a form. */
  async function perform(action: Action, outcomes: Outcomes, id = nanoid()): Promise<void> {
    const { success, failure, canUndo, onStart, onSuccess, onFailure, onUndone } = outcomes;
    try {
      onStart?.();
      const answer = await save(action, id);
      const words = typeof success === 'function' ? success(answer) : success;
      if (words) toast({ ...(canUndo && { action: undoFor(id, onUndone) }), ...words });
      onSuccess?.();
    } catch (error) {
      onFailure?.();
      reportFailure(error, failure, () => void perform(action, outcomes, id));
    }
  }

  return { save, perform, undoFor };
}
