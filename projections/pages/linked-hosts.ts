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
  return new Set(
    heldContents(page)
      .flatMap(({ blocks, socialLinks }) => [...blocks, ...socialLinks])
      .flatMap(hostsOfItem),
  );
}

/** With each block and social link that leads to one of these hosts switched off. */
export function withoutHosts(page: Page, hosts: string[]): Page {
  if (hosts.length === 0) return page;
  const screened = <Each extends Item>(list: LinkList<Each>) => ({
    ...list,
    items: list.items.map((item) =>
      hostsOfItem(item).some((host) => hosts.includes(host)) ? { ...item, isActive: false } : item,
    ),
  });
  return { ...page, blocks: screened(page.blocks), socialLinks: screened(page.socialLinks) };
}
