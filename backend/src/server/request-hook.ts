import type { onRequestHookHandler } from 'fastify';
import { LogUnavailable } from '@domain/log/event-log';
import { securityHeaders } from '../platform/http/security-headers';
import type { Installation } from '../platform/installation';
import { setupProblems } from './site/setup-check';

const REPEAT_ADVICE_AFTER_MS = 60 * 60_000;

/** What every request passes first: security headers, advice on the settings, and a quick refusal in an outage. */
export function requestHook({ settings, logger }: Installation, isDatabaseDown: () => boolean): onRequestHookHandler {
  const headers = securityHeaders(settings);

  const advisedAt = new Map<string, number>();

  return (request, reply, done) => {
    void reply.headers(headers);
    const isApi = request.url.startsWith('/api/');
    if (isApi) void reply.header('cache-control', 'no-store');

    // Health checks and scripts often reach the server directly, and so say nothing of the proxy.
    if (!request.raw.domainPageId && (request.headers.origin ?? request.headers['x-forwarded-for'])) {
      for (const { setting, message } of setupProblems(request.headers, settings, 'en')) {
        if (Date.now() - (advisedAt.get(setting) ?? 0) < REPEAT_ADVICE_AFTER_MS) continue;
        advisedAt.set(setting, Date.now());
        logger.warn(message);
      }
    }
    // Tracking may need only the cache and EventStoreDB.
    const needsDatabase = isApi && !(settings.eventstoreUrl && request.url === '/api/track');
    done(needsDatabase && isDatabaseDown() ? new LogUnavailable('The database is down') : undefined);
  };
}
