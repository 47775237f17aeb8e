import type { IncomingMessage, ServerResponse } from 'node:http';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { Metrics } from '../operator/metrics/metrics';
import { DomainBook } from '../pages/domain-book';
import { Settings } from '../platform/settings';
import { routeOnOwnDomain } from '../visitors/domains/own-domain-routes';
import { PageHtml } from '../visitors/public-page/page-html';
import { Redirects } from '../visitors/short-links/redirects';
import { TrackingIntake } from '../visitors/tracking/tracking-intake';
import { withoutBasePath } from './base-path';

/** A proxy sets this for hosts other than the site's, so that a domain which was given up does not show the app. */
const ONLY_FOR_DOMAINS = 'linkfold-own-domain';
const NO_PAGE = 'none';

/**
 * A page, its beacons and a short link skip the framework, which would take as long as all the rest
 * of their work. Whatever is unusual about one sends it down the ordinary route.
 */
export function answerHotRoutesFirst(
  app: NestFastifyApplication,
  settings: Settings,
  isDatabaseDown: () => boolean,
): void {
  const fastify = app.getHttpAdapter().getInstance();
  const [pages, tracking, domains] = [app.get(PageHtml), app.get(TrackingIntake), app.get(DomainBook)];
  const [redirects, metrics] = [app.get(Redirects), app.get(Metrics)];

  function route(request: IncomingMessage, response: ServerResponse): void {
    const { url = '', method = '', domainPageId } = request;
    if (!domainPageId) return fastify.routing(request, response);
    const allowed = routeOnOwnDomain(url, method, domainPageId);
    if (!allowed) return pages.sendNotFound(request, response);
    fastify.routing(Object.assign(request, { url: settings.basePath + allowed }), response);
  }

  fastify.server.removeAllListeners('request').on('request', (request, response) => {
    const start = settings.metricsToken && performance.now();
    const { host, [ONLY_FOR_DOMAINS]: needsDomain } = request.headers;
    const domainPageId = domains.pageAt(host) ?? (needsDomain ? NO_PAGE : undefined);
    if (domainPageId) request.domainPageId = domainPageId;
    const url = withoutBasePath(request.url ?? '', domainPageId ? '' : settings.basePath);
    const isBeacon = url === '/api/track';
    const isAnswered = isBeacon
      ? !isDatabaseDown() && tracking.answer(request, response)
      : pages.sendIfCached(url, request, response) || redirects.sendIfCached(url, request, response);
    if (!isAnswered) route(request, response);
    else if (start) {
      const name = isBeacon ? url : response.statusCode === 302 ? '/u/:username/:slug' : '/u/:username';
      response.once('finish', () =>
        metrics.noteRequest(request.method, name, response.statusCode, performance.now() - start),
      );
    }
  });
}
