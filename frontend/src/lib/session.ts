import {
  createSlice,
  type PayloadAction,
  type ThunkAction,
  type ThunkDispatch,
  type UnknownAction,
} from '@reduxjs/toolkit';
import { useDispatch, useSelector } from 'react-redux';
import type { SignedIn, UserView } from '../../../domain/api/auth';
import { assistantWith, type AssistantChanges } from '../../../domain/assistant/settings';

interface Session {
  status: 'checking' | 'ready' | 'failed' | 'leaving';
  user?: UserView;
  /** Only ever in memory. A reload gets a new one with the refresh cookie. */
  accessToken?: string;
  /** By this device's clock, which may disagree with the server's. */
  renewAt?: number;
}

/** At 80% of the token's lifetime, so that it does not expire in flight. */
function renewalTime(accessToken: string): number {
  const payload = (accessToken.split('.')[1] ?? '').replace(/-/g, '+').replace(/_/g, '/');
  const { iat, exp } = JSON.parse(atob(payload)) as { iat: number; exp: number };
  return Date.now() + (exp - iat - 1) * 800;
}

const initialState: Session = { status: 'checking' };

export const sessionSlice = createSlice({
  name: 'session',
  initialState,
  reducers: {
    signedIn: {
      prepare: (answer: SignedIn) => ({ payload: { ...answer, renewAt: renewalTime(answer.accessToken) } }),
      reducer: (_session, { payload }: PayloadAction<SignedIn>): Session => ({ ...payload, status: 'ready' }),
    },
    signedOut: (): Session => ({ status: 'ready' }),
    assistantChanged(session, { payload }: PayloadAction<AssistantChanges>) {
      if (session.user) session.user.assistant = assistantWith(payload, session.user.assistant);
    },
    statusChanged: (session, { payload }: PayloadAction<Session['status']>) => ({ ...session, status: payload }),
  },
});

export const { signedIn, signedOut, statusChanged, assistantChanged } = sessionSlice.actions;

export interface SessionState {
  session: Session;
}

export type Thunk<Result> = ThunkAction<Result, SessionState, unknown, UnknownAction>;

export const useSession = () => useSelector((state: SessionState) => state.session);

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- each feature's thunks name their own part of the state
export type AppDispatch = ThunkDispatch<any, unknown, UnknownAction>;

export const useAppDispatch = useDispatch.withTypes<AppDispatch>();
