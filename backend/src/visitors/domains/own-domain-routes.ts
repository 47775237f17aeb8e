/** What any page needs, at the same path as on the site. Each checks that it is asked about the domain's own page. */
const SHARED =
  /^\/(assets\/(fonts\/)?\w[\w.-]*|pictures\/((small|feed)\/)?\w+\.webp|api\/(track|subscribe|messages|checkout|unlock|reports)|robots\.txt|apple-touch-icon\.png|favicon\.ico)$/;

/** What is below `/u/{username}` on the site. A single word is a notice or a short link. */
const OWN =
  /^\/([\w-]{1,64}[+.,)!]{0,3}\/?|\.well-known\/linkfold|share\.jpg|icon\.png|tips\/\w+\.svg|files\/[\w-]+\.pdf|contacts\/[\w-]+\.vcf|dates\/[\w-]+\/[\w-]+\.ics)?$/;

/** The route that answers a request to a page's own domain. Undefined for whatever that does not serve. */
export function routeOnOwnDomain(url: string, method: string, pageId: string): string | undefined {
  const path = url.replace(/\?.*/s, '');
  if (!(path.startsWith('/api/') ? ['POST'] : ['GET', 'HEAD']).includes(method)) return undefined;
  if (SHARED.test(path) || path === `/live/${pageId}`) return url;
  return OWN.test(path) ? `/live/${pageId}${url}` : undefined;
}
