import type { IncomingHttpHeaders } from 'node:http';
import ipaddr from 'ipaddr.js';
import type { SetupProblem } from '../../../../domain/api/site';
import { tryUrl } from '../../../../domain/page/url';
import { forwardedAddresses } from '../../platform/http/client-address';
import type { Settings } from '../../platform/settings';

const isPrivate = (ip: string) =>
  ipaddr.isValid(ip) && ['private', 'loopback', 'uniqueLocal'].includes(ipaddr.process(ip).range());
const sameForLoopback = (origin: string) => origin.replace(/\/\/(127\.0\.0\.1|\[::1\])/, '//localhost');

/** What a request's headers show to be wrong with the settings. Anyone can forge them, so this only ever advises. */
export function setupProblems(
  headers: IncomingHttpHeaders,
  settings: Pick<Settings, 'publicUrl' | 'basePath' | 'trustedProxies'>,
): SetupProblem[] {
  const { publicUrl, basePath, trustedProxies } = settings;
  const problems: SetupProblem[] = [];

  const ownOrigin = publicUrl.slice(0, publicUrl.length - basePath.length);
  const isFromOurPages = headers.origin && headers.origin !== ownOrigin && headers['sec-fetch-site'] !== 'cross-site';
  const origin = (isFromOurPages && tryUrl(headers.origin ?? '')?.origin) || ownOrigin;
  const prefix = /^((?:\/[\w.~-]+)*)\/?$/.exec(String(headers['x-forwarded-prefix'] ?? basePath))?.[1] ?? basePath;
  if (sameForLoopback(origin) !== sameForLoopback(ownOrigin) || prefix !== basePath) {
    const message = `This site was reached at ${origin}${prefix}, but the addresses that it gives out start with ${publicUrl}. Set PUBLIC_URL to the address that people use.`;
    problems.push({ setting: 'PUBLIC_URL', message });
  }

  const message = proxyProblem(forwardedAddresses(headers), trustedProxies);
  return message ? [...problems, { setting: 'TRUST_PROXY', message }] : problems;
}

function proxyProblem(hops: string[], trusted: number): string | undefined {
  if (hops.length < trusted) {
    return `TRUST_PROXY is ${trusted}, but a request came through ${hops.length} proxies, so visitors can forge their address. Lower TRUST_PROXY, or have each proxy set X-Forwarded-For.`;
  }
  const isProxyTakenForVisitor = hops.length > trusted && (trusted === 0 || isPrivate(hops.at(-trusted) ?? ''));
  if (!isProxyTakenForVisitor) return undefined;
  return `A request came through ${trusted === 0 ? 'a proxy' : 'more proxies than are trusted'}, so all visitors seem to share one address. Set TRUST_PROXY to the number of proxies in front of Linkfold.`;
}
