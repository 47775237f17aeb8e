import { isIP, isIPv6 } from 'node:net';
import { getDomain, getPublicSuffix } from 'tldts';
import type { DnsRecord } from '@domain/api/domains';
import type { Message } from '@domain/messages/message';
import { msg } from '@domain/messages/site.generated';

// The records that make a domain lead to the site.

/** The top of a zone, such as `mira.co.uk`, by the Public Suffix List. */
const isApex = (host: string) => getDomain(host, { allowPrivateDomains: true }) === host;

export const isPublicSuffix = (host: string) => getPublicSuffix(host) === host;

const addressType = (address: string) => (isIPv6(address) ? 'AAAA' : 'A');

/** DNS allows no CNAME at the top of a zone, and none to an IP address. */
export const takesAddresses = (host: string, siteHost: string) => isApex(host) || isIP(siteHost) > 0;

export function pointersFor(name: string, siteHost: string, siteAddresses: string[]): DnsRecord[] {
  if (!takesAddresses(name, siteHost)) return [{ type: 'CNAME', name, value: siteHost }];
  if (siteAddresses.length === 0) return [{ type: 'ALIAS', name, value: siteHost }];
  return siteAddresses.map((value) => ({ type: addressType(value), name, value }));
}

/** `partly`: a leftover record sends some visitors elsewhere, and Let's Encrypt too, which tries IPv6 first. */
export type Leads = 'here' | 'partly' | 'elsewhere' | 'nowhere';

export function judgeAddresses(host: string, own: string[], site: string[]): { leads: Leads; problems: Message[] } {
  if (own.length === 0) return { leads: 'nowhere', problems: [msg.leadsNowhere({ host })] };
  const strays = own.filter((address) => !site.includes(address));
  const leads = strays.length === 0 ? 'here' : strays.length < own.length ? 'partly' : 'elsewhere';
  const problem = leads === 'partly' ? msg.removeRecord : msg.replaceRecord;
  return { leads, problems: strays.map((address) => problem({ type: addressType(address), host, address })) };
}
