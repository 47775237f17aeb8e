import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';
import { isIPv4 } from 'node:net';
import ipaddr from 'ipaddr.js';

/** `[2001:db8::1]:50001` or `192.0.2.1:50001`, as Azure's and IIS's proxies write them. */
const WITH_PORT = /^\[(.+)\](?::\d+)?$|^(.+\.\d+):\d+$/;

/** One spelling for each address: no port, and IPv4 never wrapped in IPv6. */
export function canonicalAddress(written: string): string {
  if (isIPv4(written)) return written;
  const address = written.replace(WITH_PORT, '$1$2');
  return ipaddr.isValid(address) ? ipaddr.process(address).toString() : address;
}

const hopsIn = (headers: IncomingHttpHeaders) => String(headers['x-forwarded-for'] ?? '').match(/[^\s,]+/g) ?? [];

export const forwardedAddresses = (headers: IncomingHttpHeaders) => hopsIn(headers).map(canonicalAddress);

/** Each trusted proxy adds the address that it saw. Whatever stands before those is the client's own claim. */
export function clientAddress({ headers, socket }: IncomingMessage, trustedProxies: number): string {
  const hops = trustedProxies > 0 ? hopsIn(headers) : [];
  return canonicalAddress(hops.at(-trustedProxies) ?? hops[0] ?? socket.remoteAddress ?? '');
}
