import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { useEffect } from 'react';
import { useSelector } from 'react-redux';
import { useAppDispatch } from '@frontend/lib/session';
import type { Edit } from './edit-request';

/** The edit that the open form would send now, so that the editor's page can show it while it is typed. */
export const typedEditSlice = createSlice({
  name: 'typedEdit',
  initialState: null as Edit | null,
  reducers: { typed: (_before, { payload }: PayloadAction<Edit | null>) => payload },
});

const { typed } = typedEditSlice.actions;

export const useTypedEdit = () => useSelector((state: { typedEdit: Edit | null }) => state.typedEdit ?? undefined);

export function useShowOnPage(edit: Edit): void {
  const dispatch = useAppDispatch();
  // As a copy, since the store freezes what it is given, and that would be the form's own values.
  const json = JSON.stringify(edit);
  useEffect(() => void dispatch(typed(JSON.parse(json) as Edit)), [dispatch, json]);
  useEffect(() => () => void dispatch(typed(null)), [dispatch]);
}

/** The id of the block or social link that an edit is about, or else `header`. */
export function subjectOf(edit: Edit): string {
  if (edit.type === 'AddBlock') return edit.block.id as string;
  if (edit.type === 'AddSocialLink') return edit.link.id;
  return 'blockId' in edit ? edit.blockId : 'linkId' in edit ? edit.linkId : 'header';
}
