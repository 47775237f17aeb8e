import type { IncomingHttpHeaders } from 'node:http';
import ipaddr from 'ipaddr.js';
import { canonicalAddress, forwardedAddresses } from '@backend/platform/http/client-address';
import type { Settings } from '@backend/platform/settings';
import type { SetupProblem } from '@domain/api/site';
import { tryUrl } from '@domain/page/url';

const isPrivate = (ip: string) =>
  ipaddr.isValid(ip) && ['private', 'loopback', 'uniqueLocal'].includes(ipaddr.process(ip).range());
/** Docker puts its own address in place of an IPv6 visitor's, when the container's network has only IPv4. */
const DOCKER_GATEWAY = /^172\.(1[6-9]|2\d|3[01])\.0\.1$/;
/** In which CDNs name the visitor. */
const CDN_HEADERS = ['cf-connecting-ip', 'true-client-ip', 'fastly-client-ip', 'cloudfront-viewer-address'];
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

  const hops = forwardedAddresses(headers);
  const message = proxyProblem(hops, trustedProxies) ?? hiddenVisitorProblem(headers, hops.at(-trustedProxies));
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

/** The proxies are counted right, but the first of them did not see the visitor. */
function hiddenVisitorProblem(headers: IncomingHttpHeaders, visitor = ''): string | undefined {
  if (DOCKER_GATEWAY.test(visitor)) {
    return `A visitor appeared as ${visitor}, which is Docker's own address, so IPv6 visitors seem to be one. TRUST_PROXY cannot help: enable IPv6 on the proxy's Docker network.`;
  }
  const named = CDN_HEADERS.map((name) => headers[name]).find((value) => typeof value === 'string');
  // CloudFront adds the port, with no brackets around an IPv6 address.
  const spellings = named ? [named, named.replace(/:\d+$/, '')] : [];
  if (spellings.length === 0 || spellings.some((spelling) => canonicalAddress(spelling) === visitor)) return undefined;
  return "A request came through a CDN whose address was taken for the visitor's. Count the CDN in TRUST_PROXY, and have your own proxy trust it: for the shipped Caddyfile, set CDN_RANGES.";
}
