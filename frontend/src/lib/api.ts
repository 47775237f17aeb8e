import { nanoid } from '@reduxjs/toolkit';
import { type BaseQueryFn, createApi, type FetchArgs, fetchBaseQuery } from '@reduxjs/toolkit/query/react';
import type { ApiError } from '@domain/api/errors';
import { PAGE_HEADER } from '@domain/api/my-pages';
import { DRAFT_HEADER } from '@domain/api/page';
import { isRecord } from '@domain/fields';
import { Refusal, refusalFrom } from '@domain/refusal';
import { BASE_PATH } from './base-path';
import { LANGUAGE, say } from './language';
import { isEditingDraft } from './page-address';
import type { AppDispatch, SessionState } from './session';
import { freshAccessToken } from './session-renewal';

export interface ApiRequest extends FetchArgs {
  /** The idempotency key. Reuse it to retry an action; by default each request gets a new one. */
  actionId?: string;
}

/** The server's error, if it sent one, and what happened to the retries. */
export interface Failure extends Partial<ApiError> {
  /** Nothing was sent. */
  isOffline?: boolean;
  /** No attempt got a response, so the change may or may not have been applied. */
  isInDoubt?: boolean;
  /** The error answered a retry, so an earlier attempt may have succeeded. */
  isRepeat?: boolean;
}

type Result = { data: unknown; error?: undefined } | { error: Failure };

/** By error code: a way to get past that refusal. It gives the fields to send along, or nothing to give up. */
export const remedies = new Map<string, () => Promise<object | undefined>>();

const RETRY_AFTER_MS = [200, 600, 1500];
const RETRY_WITHIN_MS = 30_000;
const UPLOAD_TIMEOUT_MS = 120_000;

const fetchJson = fetchBaseQuery({ baseUrl: `${BASE_PATH}/api`, timeout: 20_000 });

/** A network error or a 503 leaves open whether the request was applied. */
const isUnanswered = ({ code }: Failure) => code === undefined || code === 'unavailable';

/** Retries an unanswered mutation under the same idempotency key, so it is applied at most once. */
const baseQuery: BaseQueryFn<ApiRequest, unknown, Failure> = async ({ actionId = nanoid(), ...request }, context) => {
  const isChange = (request.method ?? 'GET') !== 'GET';
  const isUpload = request.body instanceof Blob;
  if (isUpload) request.timeout = UPLOAD_TIMEOUT_MS;
  const { pageId } = (context.getState() as SessionState).session;

  async function send(met: string[] = []): Promise<Result> {
    const renewToken = met.at(-1) === 'unauthenticated';
    const token = await (context.dispatch as AppDispatch)(freshAccessToken({ force: renewToken }));
    const headers = {
      'accept-language': LANGUAGE,
      ...(token && { authorization: `Bearer ${token}` }),
      ...(pageId && { [PAGE_HEADER]: pageId }),
      ...(isEditingDraft() && { [DRAFT_HEADER]: 'true' }),
      ...(isChange && { 'idempotency-key': actionId }),
      ...(isUpload && { 'content-type': 'application/octet-stream' }),
      ...(request.headers as object),
    };
    const { data, error } = await fetchJson({ ...request, headers }, context, {});
    if (!error) return { data: data ?? null };
    const failure: Failure = isRecord(error.data) ? error.data : {};
    const { code = '' } = failure;
    if (met.includes(code)) return { error: failure };
    const fields = code === 'unauthenticated' ? {} : await remedies.get(code)?.();
    if (!fields) return { error: failure };
    if (Object.keys(fields).length > 0) request.body = { ...(request.body as object), ...fields };
    return send([...met, code]);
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

const TAGS = [
  'page',
  'traffic',
  'keys',
  'myPages',
  'team',
  'shares',
  'security',
  'domain',
  'webhooks',
  'reportMail',
  'alerts',
  'explanation',
  'uploads',
  'subscribers',
  'mailings',
  'messages',
  'payments',
  'admin',
  'site',
  'workspaces',
  'brand',
  'promotions',
] as const;
export type Tag = (typeof TAGS)[number];

export const api = createApi({ baseQuery, tagTypes: TAGS, endpoints: () => ({}) });

/** The message of an API error or a domain refusal, which is fit to show. */
export function reasonFor(error: unknown): string | undefined {
  if (error instanceof Refusal) return say(error.reason);
  return isRecord(error) && typeof error.code === 'string' && typeof error.message === 'string'
    ? error.message
    : undefined;
}

/** Why a rule refuses, worded for a form. */
export const problemWith = (parse: () => unknown) => reasonFor(refusalFrom(parse));
