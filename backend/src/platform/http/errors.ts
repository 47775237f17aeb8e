import { STATUS_CODES } from 'node:http';
import { type ArgumentsHost, Catch, type ExceptionFilter, HttpException } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { STATISTICS_BUILDING } from '@domain/api/analytics';
import type { ApiError } from '@domain/api/errors';
import { formatBytes, LIMITS } from '@domain/limits';
import { LogUnavailable, StreamErased } from '@domain/log/event-log';
import { type Message, word } from '@domain/messages/message';
import { msg } from '@domain/messages/request.generated';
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
    readonly reason: Message,
    readonly retryAfterSeconds: number,
  ) {
    super(word(reason, 'en'));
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

const diskFull = () => new Refusal('unavailable', 'disk_full', msg.diskFull());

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
    const cause = isUnavailable(error) && (await this.disk.isFull()) ? diskFull() : error;
    const answer = describeError(cause, languageOf(request), request.routeOptions.bodyLimit);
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

export function describeError(error: unknown, language: string, bodyLimit: number = LIMITS.jsonBodyBytes): ApiError {
  const answer = (statusCode: number, code: string, reason: Message) => ({
    statusCode,
    code,
    message: word(reason, language),
  });
  if (error instanceof Refusal) return { ...answer(STATUS_OF[error.kind], error.code, error.reason), ...error.next };
  if (error instanceof StreamErased) return describeError(pageNotFound(), language);
  if (error instanceof Throttled) return answer(429, 'too_many_requests', error.reason);
  if (error instanceof TrafficBeingBuilt) return answer(503, STATISTICS_BUILDING, buildingMessage(error));
  if (OUT_OF_SPACE.includes(codeOf(error))) return describeError(diskFull(), language);
  if (isUnavailable(error)) return answer(503, 'unavailable', msg.unavailable());

  const statusCode = statusOf(error);
  if (statusCode >= 500) return answer(500, 'internal_error', msg.internalError());
  const code = (STATUS_CODES[statusCode] ?? 'error').toLowerCase().replaceAll(' ', '_');
  return answer(statusCode, code, frameworkMessage(statusCode, error as Error, bodyLimit));
}

const buildingMessage = ({ progress: { done, total } = { done: 0 } }: TrafficBeingBuilt) =>
  total
    ? msg.statisticsBuilding({ percent: Math.min(99, Math.floor((100 * done) / total)) })
    : msg.statisticsBuildingEvents({ events: done });

function statusOf(error: unknown): number {
  if (error instanceof HttpException) return error.getStatus();
  const hasStatus = error instanceof Error && 'statusCode' in error && typeof error.statusCode === 'number';
  return hasStatus ? (error.statusCode as number) : 500;
}

function frameworkMessage(statusCode: number, { message }: Error, bodyLimit: number): Message {
  if (statusCode === 413) return msg.payloadTooLarge({ limit: formatBytes(bodyLimit) });
  if (statusCode === 415) return msg.jsonRequired();
  const route = statusCode === 404 && /^Cannot (.+)/.exec(message)?.[1];
  return route ? msg.cannotRoute({ route }) : msg.refusedByFramework({ detail: message });
}
