import { msg } from '../messages/rule.generated';
import { tryUrl } from '../page/url';
import { invalid } from '../refusal';
import { withoutMarks } from '../text';

const IPV4 = /^\d{1,3}(\.\d{1,3}){3}$/;
/** Without the lookbehind, a long row of dots would take quadratic time. */
const FINAL_DOTS = /(?<!\.)\.+$/;
const NAME = /^(?=.{1,253}$)([a-z\d_-]{1,63}\.)+[a-z][a-z\d-]{1,62}$/;

export const isHostName = (host: string) => NAME.test(host);

/** What makes two spellings the same host. It takes a URL's hostname, which is in lower case and punycode already. */
export const hostKey = (host: string) => host.replace(FINAL_DOTS, '').replace(/^www\.(?=[^.]+\.)/, '');

/** The host in what someone typed or pasted: a name, an IP address or a whole web address. */
export function hostIn(typed: string): string | undefined {
  const text = withoutMarks(typed);
  const hasScheme = /^[a-z]+:\/\//i.test(text);
  if (!hasScheme && /^[^/]*@/.test(text)) return undefined;
  const host = tryUrl(`http://${text.replace(/^[a-z]+:\/\//i, '')}`)?.hostname.replace(FINAL_DOTS, '') ?? '';
  // The parser would also read a number such as 1.5 as an IP address.
  const isAddress = host.startsWith('[') || (IPV4.test(host) && (hasScheme || text.startsWith(host)));
  return isHostName(host) || isAddress ? host : undefined;
}

export function parseHost(typed: string): string {
  const host = hostIn(typed);
  if (!host) throw invalid('host_invalid', msg.hostInvalid());
  return host;
}

/** The host that a link leads to, and each domain above it. None for a link that opens an app. */
export function hostsOf(address: string): string[] {
  const web = /^(https?|webcal):(.*)/is.exec(address)?.[2] ?? (address.startsWith('//') ? address : undefined);
  const host = hostKey((web && tryUrl(`http:${web}`)?.hostname) ?? '');
  if (!host || IPV4.test(host) || !host.includes('.')) return host ? [host] : [];
  // No longer name exists, and a link must not be able to make this list long.
  const labels = host.slice(-253).split('.').slice(-10);
  return labels.slice(0, -1).map((_label, index) => labels.slice(index).join('.'));
}
