import { STATUS_CODES } from 'node:http';
import { type ArgumentsHost, Catch, type ExceptionFilter, HttpException } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { STATISTICS_BUILDING } from '@domain/api/analytics';
import type { ApiError } from '@domain/api/errors';
import { formatBytes } from '@domain/limits';
import { LogUnavailable, StreamErased } from '@domain/log/event-log';
import { type Message, word } from '@domain/messages/message';
import { pageNotFound } from '@domain/page/decide';
import { Refusal, type RefusalKind } from '@domain/refusal';
import { ReadModelNotReady } from '@projections/runner/checkpoint';
import { TrafficBeingBuilt } from '@projections/traffic/traffic-source';
import { isDatabaseAway } from '../database';
import type { DiskSpace } from '../disk-space';
import type { Logger } from '../logger';
import { languageOf } from './language';

export class Throttled extends Error {
  constructor(
    readonly reason: Message | string,
    readonly retryAfterSeconds: number,
  ) {
    super(word(reason));
  }
}

const STATUS_OF: Record<RefusalKind, number> = {
  invalid: 400,
  unauthenticated: 401,
  forbidden: 403,
  missing: 404,
  conflict: 409,
  tooLarge: 413,
  unavailable: 503,
};

const DISK_FULL: ApiError = {
  statusCode: 503,
  code: 'disk_full',
  message: "This site's disk is full. Nothing can be saved until whoever runs it has made room.",
};

const codeOf = (error: unknown) => (error instanceof Error && 'code' in error ? error.code : undefined);

/** From the file system, or MongoDB's OutOfDiskSpace. */
const OUT_OF_SPACE: unknown[] = ['ENOSPC', 'EDQUOT', 14031];

/** The client left while a streamed answer was on its way. */
const hasHungUp = (error: unknown, { raw }: FastifyReply) =>
  codeOf(error) === 'ERR_STREAM_PREMATURE_CLOSE' && raw.destroyed;

export const isUnavailable = (error: unknown) =>
  error instanceof LogUnavailable || error instanceof ReadModelNotReady || isDatabaseAway(error);

/** The one place where a failure becomes an HTTP answer. */
@Catch()
export class ErrorFilter implements ExceptionFilter {
  constructor(
    private readonly logger: Logger,
    private readonly disk: DiskSpace,
  ) {}

  async catch(error: unknown, host: ArgumentsHost): Promise<void> {
    const request = host.switchToHttp().getRequest<FastifyRequest>();
    const reply = host.switchToHttp().getResponse<FastifyReply>();
    const answer = isUnavailable(error) && (await this.disk.isFull()) ? DISK_FULL : describeError(error, request);
    if (answer.statusCode === 500 && !hasHungUp(error, reply))
      this.logger.error(`${request.method} ${request.routeOptions.url} failed`, error);
    // Fastify hangs up on a body that it refuses, and a client that is still sending would never see why.
    void reply
      .removeHeader('connection')
      .status(answer.statusCode)
      .headers(errorHeaders(error, answer))
      .header('cache-control', 'no-store')
      .send(answer);
  }
}

export function errorHeaders(error: unknown, { statusCode }: ApiError): Record<string, string> {
  const retryAfter = error instanceof Throttled ? error.retryAfterSeconds : statusCode === 503 && 2;
  return {
    'content-type': 'application/json; charset=utf-8',
    ...(retryAfter !== false && { 'retry-after': String(retryAfter) }),
  };
}

export function describeError(error: unknown, request?: FastifyRequest): ApiError {
  if (error instanceof Refusal)
    return {
      statusCode: STATUS_OF[error.kind],
      code: error.code,
      message: word(error.reason, request && languageOf(request)),
      ...error.next,
    };
  if (error instanceof StreamErased) return describeError(pageNotFound(), request);
  if (error instanceof Throttled) return { statusCode: 429, code: 'too_many_requests', message: error.message };
  if (error instanceof TrafficBeingBuilt)
    return { statusCode: 503, code: STATISTICS_BUILDING, message: buildingMessage(error) };
  if (OUT_OF_SPACE.includes(codeOf(error))) return DISK_FULL;
  if (isUnavailable(error)) {
    return {
      statusCode: 503,
      code: 'unavailable',
      message: 'Linkfold is busy right now. Please try again in a moment.',
    };
  }

  const statusCode = statusOf(error);
  if (statusCode >= 500) return { statusCode: 500, code: 'internal_error', message: 'An unexpected error occurred' };
  const code = (STATUS_CODES[statusCode] ?? 'error').toLowerCase().replaceAll(' ', '_');
  return { statusCode, code, message: (request && frameworkMessage(statusCode, request)) ?? (error as Error).message };
}

function buildingMessage({ progress: { done, total } = { done: 0 } }: TrafficBeingBuilt): string {
  const soFar = total
    ? `${Math.min(99, Math.floor((100 * done) / total))}% done`
    : `${done.toLocaleString('en')} events so far`;
  return `Statistics are being rebuilt from your history: ${soFar}. New visits are still being recorded.`;
}

function statusOf(error: unknown): number {
  if (error instanceof HttpException) return error.getStatus();
  const hasStatus = error instanceof Error && 'statusCode' in error && typeof error.statusCode === 'number';
  return hasStatus ? (error.statusCode as number) : 500;
}

function frameworkMessage(statusCode: number, { routeOptions }: FastifyRequest): string | undefined {
  if (statusCode === 413) return `That is too large: the limit is ${formatBytes(routeOptions.bodyLimit)}`;
  if (statusCode === 415) return 'Send the body as JSON, with the header Content-Type: application/json';
  return undefined;
}
