import { createApi, fetchBaseQuery, type BaseQueryFn, type FetchArgs } from '@reduxjs/toolkit/query/react';
import type { ApiError } from '../../../domain/api/errors';
import { isRecord } from '../../../domain/fields';
import { BASE_PATH } from './base-path';
import type { AppDispatch } from './session';
import { freshAccessToken } from './session-renewal';

const fetchJson = fetchBaseQuery({ baseUrl: `${BASE_PATH}/api`, timeout: 20_000 });

/** Every failure has the server's shape, so screens need one way to show them. */
const baseQuery: BaseQueryFn<FetchArgs, unknown, Partial<ApiError>> = async (request, context) => {
  const send = async (force: boolean) => {
    const token = await (context.dispatch as AppDispatch)(freshAccessToken({ force }));
    const headers = { ...(request.headers as object), ...(token && { authorization: `Bearer ${token}` }) };
    const { data, error } = await fetchJson({ ...request, headers }, context, {});
    return error ? { error: isRecord(error.data) ? (error.data as Partial<ApiError>) : {} } : { data: data ?? null };
  };
  try {
    const result = await send(false);
    return result.error?.code === 'unauthenticated' ? await send(true) : result;
  } catch {
    return { error: {} };
  }
};

export const api = createApi({ baseQuery, tagTypes: ['Page', 'Traffic', 'Keys'], endpoints: () => ({}) });

/** The sentence from the server or the rules, if the failure has one. */
export function reasonFor(error: unknown): string | undefined {
  return isRecord(error) && typeof error.code === 'string' && typeof error.message === 'string'
    ? error.message
    : undefined;
}

export const codeOf = (error: unknown) => (isRecord(error) ? error.code : undefined);
