import {
  createSlice,
  type PayloadAction,
  type ThunkAction,
  type ThunkDispatch,
  type UnknownAction,
} from '@reduxjs/toolkit';
import { useDispatch, useSelector } from 'react-redux';
import type { SignedIn, UserView } from '@domain/api/auth';
import { assistantWith, type AssistantChanges } from '@domain/assistant/settings';
import { ADDRESSED_PAGE_ID } from './page-address';

interface Session {
  status: 'checking' | 'ready' | 'failed' | 'leaving';
  user?: UserView;
  /** The page that this tab works on. Absent while the account has none. */
  pageId?: string;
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

/** Chosen once for each sign-in, so that a tab stays on its page when the account's first page changes. */
function pageIdFor(user: UserView, before: Session): string | undefined {
  const current = before.user?.id === user.id ? before.pageId : undefined;
  return ADDRESSED_PAGE_ID ?? current ?? (user.pageId || undefined);
}

const initialState: Session = { status: 'checking' };

export const sessionSlice = createSlice({
  name: 'session',
  initialState,
  reducers: {
    signedIn: {
      prepare: (answer: SignedIn) => ({ payload: { ...answer, renewAt: renewalTime(answer.accessToken) } }),
      reducer: (session, { payload }: PayloadAction<SignedIn>): Session => ({
        ...payload,
        pageId: pageIdFor(payload.user, session),
        status: 'ready',
      }),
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
