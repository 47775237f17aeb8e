import MarkdownIt from 'markdown-it';
import { type Block, targetsOf } from '../../domain/blocks/block';
import { MARKDOWN_LINKS, MARKDOWN_OPTIONS, MARKDOWN_RULES } from '../../domain/blocks/markdown-rules';
import { partId } from '../../domain/blocks/parts';
import { hostsOf } from '../../domain/hosts/host';
import { withItems } from '../../domain/page/content';
import type { LinkList } from '../../domain/page/link-list';
import { asDraft, type Page } from '../../domain/page/page';
import type { SocialLink } from '../../domain/page/social-link';

const markdown = Object.assign(MarkdownIt('zero', MARKDOWN_OPTIONS).enable(MARKDOWN_RULES), MARKDOWN_LINKS);

type Item = Block | SocialLink;

/** An edit leaves the other blocks the same objects, so each text is parsed once. */
const known = new WeakMap<Item, Map<string, string[]>>();

function addressesInText(text: string): string[] {
  const tokens = markdown.parse(text, {}).flatMap(({ children }) => children ?? []);
  return tokens.flatMap((token) => (token.type === 'link_open' ? String(token.attrGet('href')) : []));
}

function addressesByTarget(item: Item): [targetId: string, addresses: string[]][] {
  if (!('kind' in item) || item.kind === 'contact') return [[item.id, [item.url]]];
  if (item.kind === 'text') return [[item.id, addressesInText(item.text)]];
  if (item.kind !== 'footer') return targetsOf(item).map(({ id, url }) => [id, [url]]);
  return (['legal', 'privacy'] as const).map((name) => [
    partId(item, name),
    [item[`${name}Url`], ...addressesInText(item[`${name}Text`])],
  ]);
}

/** Where each of its targets leads, with the domains above those hosts. */
export function hostsByTarget(item: Item): Map<string, string[]> {
  const hosts =
    known.get(item) ??
    new Map(addressesByTarget(item).map(([id, addresses]) => [id, [...new Set(addresses.flatMap(hostsOf))]]));
  known.set(item, hosts);
  return hosts;
}

const hostsOfItem = (item: Item) => [...hostsByTarget(item).values()].flat();

/** Those of the live page, and of whatever is waiting to replace it. */
export function linkedHosts(page: Page): Set<string> {
  const contents = [withItems(page), withItems(asDraft(page)), page.wayBack?.content];
  return new Set(
    contents.flatMap((content) => (content ? [...content.blocks, ...content.socialLinks] : [])).flatMap(hostsOfItem),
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
