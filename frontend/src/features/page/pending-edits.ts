import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { signedOut } from '@frontend/lib/session';
import type { Edit } from './edit-request';

/** An edit that the screen already shows, and the server has yet to confirm. */
export interface PendingEdit {
  id: string;
  edit: Edit;
}

export const pendingEditsSlice = createSlice({
  name: 'pendingEdits',
  initialState: [] as PendingEdit[],
  reducers: {
    editStarted: (edits, { payload }: PayloadAction<PendingEdit>) => void edits.push(payload),
    editSettled: (edits, { payload }: PayloadAction<string>) => edits.filter(({ id }) => id !== payload),
  },
  extraReducers: (builder) => builder.addCase(signedOut, () => []),
});
