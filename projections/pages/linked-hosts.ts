import type { Target } from '@domain/blocks/kind';
import { hostsOf } from '@domain/hosts/host';
import { heldContents } from '@domain/page/content';
import type { LinkList } from '@domain/page/link-list';
import type { Page } from '@domain/page/state';
import { targetsIn, type Item } from '@domain/page/targets';

/** Where a target leads, with the domains above those hosts. */
export const hostsOfTarget = ({ url, innerUrls = [] }: Target) => [...new Set([url, ...innerUrls].flatMap(hostsOf))];

/** An edit leaves the other blocks the same objects, so each is looked at once. */
const knownHosts = new WeakMap<Item, string[]>();

export function hostsOfItem(item: Item): string[] {
  const hosts = knownHosts.get(item) ?? [...new Set(targetsIn(item).flatMap(hostsOfTarget))];
  knownHosts.set(item, hosts);
  return hosts;
}

/** The hosts that the live page links to, and those of any content that is waiting to replace it. */
export function linkedHosts(page: Page): Set<string> {
  const items = heldContents(page).flatMap(({ blocks, socialLinks }): Item[] => [...blocks, ...socialLinks]);
  return new Set([
    ...[...items, ...page.shortLinks].flatMap(hostsOfItem),
    ...page.payments.tips.links.flatMap(hostsOf),
  ]);
}

/** With each block and social link that leads to one of these hosts switched off, and without such short links or tips. */
export function withoutHosts(page: Page, hosts: string[]): Page {
  if (hosts.length === 0) return page;
  const leadsThere = (item: Item) => hostsOfItem(item).some((host) => hosts.includes(host));
  const screened = <Each extends Item>(list: LinkList<Each>) => ({
    ...list,
    items: list.items.map((item) => (leadsThere(item) ? { ...item, isActive: false } : item)),
  });
  const shortLinks = page.shortLinks.filter((link) => !leadsThere(link));
  const { tips } = page.payments;
  const links = tips.links.filter((url) => !hostsOf(url).some((host) => hosts.includes(host)));
  const payments = { ...page.payments, tips: { ...tips, links } };
  return { ...page, blocks: screened(page.blocks), socialLinks: screened(page.socialLinks), shortLinks, payments };
}
