import type { FileHandle } from 'node:fs/promises';
import {
  applyDecorators,
  createParamDecorator,
  UseInterceptors,
  type CallHandler,
  type ExecutionContext,
  type NestInterceptor,
} from '@nestjs/common';
import { RouteConfig } from '@nestjs/platform-fastify';
import { ApiBody, ApiConsumes, ApiOkResponse, ApiResponse, getSchemaPath } from '@nestjs/swagger';
import { errorCodes, type FastifyInstance, type FastifyRequest, type onRequestHookHandler } from 'fastify';
import { lastValueFrom, of, type Observable } from 'rxjs';
import { parse as parseSafely } from 'secure-json-parse';
import { msg } from '@domain/messages/request.generated';
import { invalid } from '@domain/refusal';
import { PageLimiter } from '../page-limiter';
import { receiveFile, tooLarge } from './receive-file';

declare module 'fastify' {
  interface FastifyContextConfig {
    bodyLimit?: number;
    takesFile?: boolean;
    takesForm?: boolean;
    takesBytes?: boolean;
    ignoresBody?: boolean;
  }
}

export const BodyLimit = (bytes: number) => RouteConfig({ bodyLimit: bytes });

const BYTES = { type: 'string', format: 'binary' };
const FORM = 'application/x-www-form-urlencoded';

/** Only for a route that acts on no session, as any site can post a form. */
export const TakesForm = (bodyLimit: number) =>
  applyDecorators(RouteConfig({ takesForm: true, bodyLimit }), ApiConsumes('application/json', FORM));

/** Documents the answer of a route that sends it itself, by the name of its type. */
export const AnswersWith = (status: number, type: string) =>
  ApiResponse({ status, schema: { $ref: getSchemaPath(type) } });

export const AnswersWithFile = (...types: string[]) =>
  ApiOkResponse({ content: Object.fromEntries(types.map((type) => [type, { schema: BYTES }])) });

/** Takes a body of any type, and leaves it unread. */
export const IgnoresBody = () => RouteConfig({ ignoresBody: true });

/** For a protocol that has its own words for a bad body. The route reads it with `rawBodyOf`. */
export const TakesBytes = () => RouteConfig({ takesBytes: true });

export const rawBodyOf = ({ body }: FastifyRequest) => (body as Buffer | undefined) ?? Buffer.alloc(0);

export const isForm = ({ headers }: FastifyRequest) => headers['content-type']?.toLowerCase().startsWith(FORM);

/** The body is a file's bytes, whatever type the client claims for it. It is read only once the caller is known. */
export const TakesFile = (maxBytes: number) =>
  applyDecorators(
    RouteConfig({ takesFile: true }),
    UseInterceptors(new FileReceiver(maxBytes)),
    ApiConsumes('application/octet-stream'),
    ApiBody({ schema: BYTES }),
  );

/** It stays open until the route has answered. */
export const FileOnDisk = createParamDecorator(
  (_data, context) => context.switchToHttp().getRequest<FastifyRequest>().body as FileHandle,
);

class FileReceiver implements NestInterceptor {
  /** Taken once a file has arrived whole, so a slow sender keeps nobody waiting. */
  private readonly limiter = new PageLimiter({ total: 3, perPage: 1 });

  constructor(private readonly maxBytes: number) {}

  async intercept(context: ExecutionContext, route: CallHandler<unknown>): Promise<Observable<unknown>> {
    const request = context
      .switchToHttp()
      .getRequest<FastifyRequest & { user: { pageId?: string; accountId: string } }>();
    const [{ accountId, pageId = accountId }, { maxBytes }] = [request.user, this];
    if (Number(request.headers['content-length']) > maxBytes) throw tooLarge(maxBytes);
    const answer = await receiveFile(request.raw, { pageId, maxBytes }, (file) => {
      request.body = file;
      return this.limiter.run(pageId, () => lastValueFrom(route.handle()));
    });
    return of(answer);
  }
}

/** Fastify picks a parser by the content type alone, and this one leaves the body unread. */
const UNREAD = 'application/x-unread';

const sentTypes = new WeakMap<FastifyRequest, string | undefined>();

const leaveUnread: onRequestHookHandler = (request, _reply, done) => {
  sentTypes.set(request, request.headers['content-type']);
  request.headers['content-type'] = UNREAD;
  done();
};

const refuseMultipart: onRequestHookHandler = ({ headers }, _reply, done) => {
  const isMultipart = headers['content-type']?.startsWith('multipart/');
  done(isMultipart ? invalid('invalid_request', msg.multipartRefused()) : undefined);
};

export function acceptBodies(fastify: FastifyInstance): void {
  fastify.addHook('onRoute', (route) => {
    if (route.config?.bodyLimit) route.bodyLimit = route.config.bodyLimit;
    if (route.config?.takesFile) route.onRequest = [refuseMultipart, leaveUnread];
    if (route.config?.ignoresBody) route.onRequest = leaveUnread;
  });

  fastify.removeAllContentTypeParsers();
  fastify.addContentTypeParser(UNREAD, (request, _body, done) => {
    request.headers['content-type'] = sentTypes.get(request);
    done(null);
  });
  fastify.addContentTypeParser<Buffer>('*', { parseAs: 'buffer' }, (request, body, done) => {
    // Many clients name a type on every request, with or without a body.
    if (body.length === 0) return done(null, undefined);
    if (request.routeOptions.config.takesBytes) return done(null, body);
    if (request.routeOptions.config.takesForm && isForm(request))
      return done(null, Object.fromEntries(new URLSearchParams(body.toString())));
    // With no plain text or form bodies, another site cannot post to us without a CORS preflight.
    if (!/^application\/json\s*(;|$)/i.test(request.headers['content-type'] ?? '')) {
      return done(new errorCodes.FST_ERR_CTP_INVALID_MEDIA_TYPE());
    }
    const value = parseJsonBody(body);
    done(value === undefined ? notJson() : null, value);
  });
}

export const notJson = () => invalid('invalid_json', msg.invalidJson({ max: MAX_JSON_DEPTH }));

/** Validators and serializers recurse, so a few kilobytes of brackets would overflow their stack. */
export const MAX_JSON_DEPTH = 64;

const isWithinDepth = (value: unknown, levels: number): boolean =>
  typeof value !== 'object' ||
  value === null ||
  (levels > 0 && Object.values(value).every((member) => isWithinDepth(member, levels - 1)));

/** Gives undefined for JSON that is broken, is nested too deeply or would poison a prototype. */
export function parseJsonBody(body: Buffer): unknown {
  try {
    const value: unknown = parseSafely(body.toString());
    return isWithinDepth(value, MAX_JSON_DEPTH) ? value : undefined;
  } catch {
    return undefined;
  }
}
