import { nanoid } from '@reduxjs/toolkit';
import { useStore } from 'react-redux';
import type { PageView } from '@domain/api/page';
import { basesOf, conflictsIn, namesIn, pick, type Draft } from '@frontend/lib/conflicts';
import { endpoints } from '@frontend/lib/endpoints';
import { failureOf } from '@frontend/lib/failure';
import { useAppDispatch } from '@frontend/lib/session';
import type { Edit } from './edit-request';
import { predict } from './predict';
import { useEdit } from './use-edit';
import { selectPage, type StateWithPage } from './use-page';

/** The part of a page that a form edits. */
export interface Subject<Values> {
  /** Undefined once it has been deleted. */
  read: (page: PageView) => Values | undefined;
  edit: (changes: Partial<Values>, expected?: Partial<Values>) => Edit;
}

const OUTDATED = ['changed_meanwhile', 'link_not_found', 'block_not_found'];
const MAX_ATTEMPTS = 3;

/** Saves a draft unless it would overwrite someone else's change. The form then shows the conflict. */
export function useSaveDraft<Values extends object>({ read, edit }: Subject<Values>) {
  const store = useStore<StateWithPage>();
  const dispatch = useAppDispatch();
  const { save } = useEdit();

  return async (draft: Draft<Values>, onSend: (stored: Partial<Values>) => void, actionId = nanoid()) => {
    const names = namesIn(draft.changes);
    for (let attempt = 1; ; attempt++) {
      const page = selectPage(store.getState());
      const saved = page && read(page);
      if (!saved || conflictsIn(draft, saved).length > 0) return false;
      onSend(pick(read(predict(page, edit(draft.changes))) ?? saved, names));
      try {
        await save(edit(draft.changes, basesOf(draft, saved)), actionId);
        return true;
      } catch (error) {
        if (!OUTDATED.includes(failureOf(error).code ?? '') || attempt === MAX_ATTEMPTS) throw error;
        // Our copy was stale. The newer value may be our own unconfirmed save, which is no conflict.
        await dispatch(endpoints.endpoints.pageGet.initiate(undefined, { subscribe: false, forceRefetch: true }));
      }
    }
  };
}
