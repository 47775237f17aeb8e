import { nanoid } from '@reduxjs/toolkit';
import { createApi, fetchBaseQuery, type BaseQueryFn, type FetchArgs } from '@reduxjs/toolkit/query/react';
import type { ApiError } from '../../../domain/api/errors';
import { isRecord } from '../../../domain/fields';
import { BASE_PATH } from './base-path';
import type { AppDispatch } from './session';
import { freshAccessToken } from './session-renewal';

export interface ApiRequest extends FetchArgs {
  /** Give the same one to repeat an action. By default each request is an action of its own. */
  actionId?: string;
}

/** The server's refusal, if there was one, and what is known of the tries. */
export interface Failure extends Partial<ApiError> {
  /** Nothing was sent. */
  isOffline?: boolean;
  /** No try was answered, and any of them may have taken effect. */
  isInDoubt?: boolean;
  /** The refusal is of a second or later try. */
  isRepeat?: boolean;
}

type Result = { data: unknown; error?: undefined } | { error: Failure };

const RETRY_AFTER_MS = [200, 600, 1500];
const RETRY_WITHIN_MS = 30_000;

const fetchJson = fetchBaseQuery({ baseUrl: `${BASE_PATH}/api`, timeout: 20_000 });

/** These do not say whether the request took effect. */
const isUnanswered = ({ code }: Failure) => code === undefined || code === 'unavailable';

/** Sends a change until it is answered. Every try has the same key, so it happens once. */
const baseQuery: BaseQueryFn<ApiRequest, unknown, Failure> = async ({ actionId = nanoid(), ...request }, context) => {
  const isChange = (request.method ?? 'GET') !== 'GET';

  async function send(renewToken = false): Promise<Result> {
    const token = await (context.dispatch as AppDispatch)(freshAccessToken({ force: renewToken }));
    const headers = {
      ...(request.headers as object),
      ...(token && { authorization: `Bearer ${token}` }),
      ...(isChange && { 'idempotency-key': actionId }),
    };
    const { data, error } = await fetchJson({ ...request, headers }, context, {});
    if (!error) return { data: data ?? null };
    const failure: Failure = isRecord(error.data) ? error.data : {};
    return failure.code === 'unauthenticated' && !renewToken ? send(true) : { error: failure };
  }

  const deadline = Date.now() + RETRY_WITHIN_MS;
  for (let retries = 0; ; retries++) {
    const wasOffline = !navigator.onLine;
    const result = await send().catch((): Result => ({ error: {} }));
    if (!result.error || !isChange) return result;
    if (!isUnanswered(result.error)) return { error: { ...result.error, isRepeat: retries > 0 } };
    if (wasOffline && retries === 0 && !result.error.code) return { error: { isOffline: true } };
    const waitMs = RETRY_AFTER_MS[retries];
    if (waitMs === undefined || Date.now() > deadline) return { error: { ...result.error, isInDoubt: true } };
    await new Promise((resolve) => setTimeout(resolve, waitMs));
  }
};

export const api = createApi({ baseQuery, tagTypes: ['Page', 'Traffic', 'Keys'], endpoints: () => ({}) });

/** The sentence from the server or the rules, if the failure has one. */
export function reasonFor(error: unknown): string | undefined {
  return isRecord(error) && typeof error.code === 'string' && typeof error.message === 'string'
    ? error.message
    : undefined;
}
