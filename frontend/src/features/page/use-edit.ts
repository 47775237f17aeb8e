import { nanoid, original } from '@reduxjs/toolkit';
import type { ApiRequest } from '../../lib/api';
import { failureOf, reportFailure, type FailureWords } from '../../lib/failure';
import { useAppDispatch, type AppDispatch } from '../../lib/session';
import { toast, type Toast } from '../../lib/toast/toast';
import { pageApi, requestFor, type Edit } from './page-api';
import { pendingEditsSlice } from './pending-edits';
import { predict } from './predict';

/** Anything that changes the page. A bare request is one whose result only the server can work out. */
export type Action = Edit | ApiRequest;

export interface Outcomes {
  /** A function gets the server's answer, unless that was lost. */
  success?: Toast | ((answer: unknown) => Toast);
  failure: FailureWords;
  /** Puts Undo on the toast. */
  canUndo?: boolean;
  /** For what the screen holds besides the page. A retry starts again. */
  onStart?: () => void;
  onFailure?: () => void;
  onUndone?: () => void;
}

const { editStarted, editSettled } = pendingEditsSlice.actions;
const UNDO_FAILED = { title: 'Undo Failed', fallback: 'That could not be undone. Please try again.' };

/** Actions go out one at a time, so that the server gets them in the order in which they were made. */
let lastSent: Promise<unknown> = Promise.resolve();

async function deliver(dispatch: AppDispatch, request: ApiRequest, actionId: string): Promise<unknown> {
  const { act, findOut } = pageApi.endpoints;
  try {
    return await dispatch(act.initiate({ ...request, actionId }, { track: false })).unwrap();
  } catch (error) {
    const { isInDoubt, isRepeat } = failureOf(error);
    if (!isInDoubt && !isRepeat) throw error;
    const { data: outcome } = await dispatch(findOut.initiate(actionId, { track: false }));
    if (outcome?.isDone) return undefined;
    // eslint-disable-next-line @typescript-eslint/only-throw-error -- the API's failures are plain objects
    throw { ...failureOf(error), isInDoubt: isInDoubt && !outcome };
  }
}

async function send(dispatch: AppDispatch, action: Action, id: string): Promise<unknown> {
  const edit = 'type' in action && action;
  if (edit) dispatch(editStarted({ id, edit }));
  const sent = lastSent.then(() => deliver(dispatch, 'type' in action ? requestFor(action) : action, id));
  lastSent = sent.catch(() => undefined);
  try {
    const answer = await sent;
    // A read that began before the edit would overwrite it on arrival.
    await dispatch(pageApi.util.getRunningQueryThunk('page', undefined));
    if (edit) {
      dispatch(pageApi.util.updateQueryData('page', undefined, (saved) => predict(original(saved) ?? saved, edit)));
    }
    return answer;
  } finally {
    dispatch(editSettled(id));
    dispatch(pageApi.util.invalidateTags(['Page']));
  }
}

/** The one way in which the app changes a page. An action has one id, however often it is sent. */
export function useEdit() {
  const dispatch = useAppDispatch();

  /** Shows an edit at once. Rejects, and takes it back, if the server does not confirm it. */
  const save = (action: Action, id = nanoid()) => send(dispatch, action, id);

  /** The server takes back that action alone. */
  function undoFor(key: string, onUndone?: () => void): Toast['action'] {
    const undo = { method: 'POST', url: 'history/undo', body: { key } };
    const success = () => {
      onUndone?.();
      return { title: 'Change undone' };
    };
    return { label: 'Undo', run: () => void perform(undo, { success, failure: UNDO_FAILED }) };
  }

  /** `save` for controls that have no error line: the outcome goes in a toast. */
  async function perform(action: Action, outcomes: Outcomes, id = nanoid()): Promise<boolean> {
    const { success, failure, canUndo, onStart, onFailure, onUndone } = outcomes;
    try {
      onStart?.();
      const answer = await save(action, id);
      const words = typeof success === 'function' ? success(answer) : success;
      if (words) toast({ ...(canUndo && { action: undoFor(id, onUndone) }), ...words });
      return true;
    } catch (error) {
      onFailure?.();
      reportFailure(error, failure, () => void perform(action, outcomes, id));
      return false;
    }
  }

  return { save, perform, undoFor };
}
