import type { IncomingHttpHeaders } from 'node:http';
import ipaddr from 'ipaddr.js';
import { canonicalAddress, forwardedAddresses } from '@backend/platform/http/client-address';
import type { Settings } from '@backend/platform/settings';
import type { SetupProblem } from '@domain/api/site';
import { type Message, word } from '@domain/messages/message';
import { msg } from '@domain/messages/site.generated';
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
  language: string,
): SetupProblem[] {
  const { publicUrl, basePath, trustedProxies } = settings;
  const problems: SetupProblem[] = [];

  const ownOrigin = publicUrl.slice(0, publicUrl.length - basePath.length);
  const isFromOurPages = headers.origin && headers.origin !== ownOrigin && headers['sec-fetch-site'] !== 'cross-site';
  const origin = (isFromOurPages && tryUrl(headers.origin ?? '')?.origin) || ownOrigin;
  const prefix = /^((?:\/[\w.~-]+)*)\/?$/.exec(String(headers['x-forwarded-prefix'] ?? basePath))?.[1] ?? basePath;
  if (sameForLoopback(origin) !== sameForLoopback(ownOrigin) || prefix !== basePath) {
    const message = msg.publicUrlWrong({ reachedAt: origin + prefix, publicUrl });
    problems.push({ setting: 'PUBLIC_URL', message: word(message, language) });
  }

  const hops = forwardedAddresses(headers);
  const message = proxyProblem(hops, trustedProxies) ?? hiddenVisitorProblem(headers, hops.at(-trustedProxies));
  return message ? [...problems, { setting: 'TRUST_PROXY', message: word(message, language) }] : problems;
}

function proxyProblem(hops: string[], trusted: number): Message | undefined {
  if (hops.length < trusted) {
    return msg.tooManyProxiesTrusted({ trusted, hops: hops.length });
  }
  const isProxyTakenForVisitor = hops.length > trusted && (trusted === 0 || isPrivate(hops.at(-trusted) ?? ''));
  if (!isProxyTakenForVisitor) return undefined;
  return trusted === 0 ? msg.proxyNotTrusted() : msg.tooFewProxiesTrusted();
}

/** The proxies are counted right, but the first of them did not see the visitor. */
function hiddenVisitorProblem(headers: IncomingHttpHeaders, visitor = ''): Message | undefined {
  if (DOCKER_GATEWAY.test(visitor)) {
    return msg.dockerHidesVisitors({ address: visitor });
  }
  const named = CDN_HEADERS.map((name) => headers[name]).find((value) => typeof value === 'string');
  // CloudFront adds the port, with no brackets around an IPv6 address.
  const spellings = named ? [named, named.replace(/:\d+$/, '')] : [];
  if (spellings.length === 0 || spellings.some((spelling) => canonicalAddress(spelling) === visitor)) return undefined;
  return msg.cdnNotTrusted();
}
