import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { useSelector } from 'react-redux';

export const connectionSlice = createSlice({
  name: 'connection',
  initialState: { isLost: false },
  reducers: { connectionChanged: (_state, { payload }: PayloadAction<{ isLost: boolean }>) => payload },
});

export const { connectionChanged } = connectionSlice.actions;

/** Whether the socket for live updates is down. */
export const useIsDisconnected = () =>
  useSelector((state: { connection: { isLost: boolean } }) => state.connection.isLost);
