import { io, type Socket } from 'socket.io-client';
import { socketOptions, type ServerMessages } from '@domain/api/live';
import { api, type Tag } from '@frontend/lib/api';
import { BASE_PATH } from '@frontend/lib/base-path';
import { endpoints } from '@frontend/lib/endpoints';
import type { AppDispatch } from '@frontend/lib/session';
import { freshAccessToken } from '@frontend/lib/session-renewal';
import { connectionChanged } from './connection';

const RETRY_AFTER_MS = 500;

const selectMyPages = endpoints.endpoints.myPagesList.select();

/** Refetches whatever the server says has changed. Gives the function that stops it. */
export function followChanges(dispatch: AppDispatch, pageId: string | undefined): () => void {
  let isTokenInDoubt = false;
  let retry: number | undefined;
  const socket: Socket<ServerMessages> = io({
    ...socketOptions(BASE_PATH),
    auth: (send) => {
      const token = dispatch(freshAccessToken({ force: isTokenInDoubt }));
      void token.catch(() => undefined).then((value) => send({ token: value ?? '' }));
      isTokenInDoubt = false;
    },
  });

  // Socket.IO retries a lost connection by itself, but not one that the server ended or refused.
  const comeBack = (afterMs: number) => {
    if (socket.active) return;
    isTokenInDoubt = true;
    retry = window.setTimeout(() => socket.connect(), afterMs);
  };
  const refetch = (...tags: Tag[]) => void dispatch(api.util.invalidateTags(tags));
  // Messages sent while offline are lost.
  const refetchAll = () => refetch('page', 'traffic', 'myPages', 'team');
  // The socket hears of all the account's pages.
  const ifThisPage = (tag: Tag) => (message: { pageId: string }) => {
    if (message.pageId === pageId) refetch(tag);
  };

  // A new page's owner is announced before its first event, so the list that was fetched then may lack it.
  const listIfNew = (message: { pageId: string }) =>
    dispatch((_dispatch, getState: () => Parameters<typeof selectMyPages>[0]) => {
      if (!selectMyPages(getState()).data?.some(({ id }) => id === message.pageId)) refetch('myPages');
    });

  socket
    .on('connect', refetchAll)
    .on('connect', () => void dispatch(connectionChanged({ isLost: false })))
    // Not at `disconnect`, which also happens whenever the token is renewed.
    .on('connect_error', () => void dispatch(connectionChanged({ isLost: true })))
    .on('page:changed', ifThisPage('page'))
    .on('page:changed', listIfNew)
    .on('traffic:changed', ifThisPage('traffic'))
    .on('members:changed', ifThisPage('team'))
    .on('members:changed', () => refetch('myPages'))
    .on('disconnect', () => comeBack(0))
    .on('connect_error', () => comeBack(RETRY_AFTER_MS));
  addEventListener('online', refetchAll);

  return () => {
    removeEventListener('online', refetchAll);
    clearTimeout(retry);
    socket.off().close();
  };
}
