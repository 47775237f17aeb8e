import type { Beacon } from '@domain/api/tracking';
import { tagsIn } from '@domain/traffic/tags';

/** Only what the server keeps is sent, which also keeps a report within its size limit. */
export function arrival(): Pick<Beacon, 'referrer' | 'pageUrl'> {
  const pageUrl = `${location.origin}${location.pathname}?${tagsIn(location.search).toString()}`.slice(0, 3000);
  const origin = /^[^/]+\/\/[^/?#]+/.exec(document.referrer)?.[0];
  // With a base path, the origin alone does not tell our app from the rest of the site.
  const referrer = origin === location.origin ? document.referrer.replace(/[?#].*/, '').slice(0, 300) : origin;
  return { referrer, pageUrl };
}
