import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { noteRequest } from '../operator/metrics/registry';
import { Settings } from '../platform/settings';
import { PageHtml } from '../visitors/public-page/page-html';
import { TrackingIntake } from '../visitors/tracking/tracking-intake';
import { withoutBasePath } from './base-path';

/**
 * The two requests that every visit makes skip the framework, which would take as long as all the rest
 * of their work. Whatever is unusual about one sends it down the ordinary route.
 */
export function answerHotRoutesFirst(
  app: NestFastifyApplication,
  settings: Settings,
  isDatabaseDown: () => boolean,
): void {
  const fastify = app.getHttpAdapter().getInstance();
  const [pages, tracking] = [app.get(PageHtml), app.get(TrackingIntake)];

  fastify.server.removeAllListeners('request').on('request', (request, response) => {
    const start = settings.metricsToken && performance.now();
    const url = withoutBasePath(request.url ?? '', settings.basePath);
    const isReport = url === '/api/track';
    const isAnswered = isReport
      ? !isDatabaseDown() && tracking.answer(request, response)
      : pages.sendIfCached(url, request, response);
    if (!isAnswered) fastify.routing(request, response);
    else if (start) {
      const route = isReport ? url : '/u/:username';
      response.once('finish', () => noteRequest(request.method, route, response.statusCode, performance.now() - start));
    }
  });
}
