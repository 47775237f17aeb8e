import ipaddr from 'ipaddr.js';

/** The only part of IPv6 that is routed on the internet. */
const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');
const WEB_PORTS = [80, 443, 8080, 8443];

/** False for private, loopback, link-local and every other special range, and for IPv6 that wraps such an address. */
export function isPublicAddress(text: string): boolean {
  if (!ipaddr.isValid(text)) return false;
  const address = ipaddr.process(text);
  return address.range() === 'unicast' && (address.kind() === 'ipv4' || address.match(GLOBAL_IPV6));
}

/** Other ports are refused because this machine's own public address may have services on them. */
export function mayConnect(address: string, port: number, allowed: readonly string[]): boolean {
  return allowed.includes(address) || (isPublicAddress(address) && WEB_PORTS.includes(port));
}
