import type { Listed, PageView } from '../api/page';
import type { Block } from '../blocks/block';
import { blockIdOf } from '../blocks/parts';
import { word } from '../messages/message';
import { msg } from '../messages/rule.generated';
import { Refusal } from '../refusal';
import { draftNotFound } from './decide-draft';
import { asLink, isLinkOrHeading } from './link';
import type { Dated } from './link-list';
import { pageFieldsOf } from './page-fields';
import { pageUrl, type SiteAddress } from './page-path';
import { shortcutsOf } from './page-settings';
import { picturePath } from './picture';
import type { Page } from './state';

export function toPageView(
  id: string,
  page: Page,
  site: SiteAddress,
  clicks = new Map<string, number>(),
  language = 'en',
): PageView {
  const totals = clicksByBlock(page.blocks.items, clicks);
  const listed = <Item extends { id: string }>(items: Dated<Item>[]): Listed<Item>[] =>
    items.map((item, order) => ({ ...item, order, clicks: totals.get(item.id) ?? 0 }));
  const links = page.blocks.items
    .filter(isLinkOrHeading)
    .map((block) => ({ ...asLink(block), createdAt: block.createdAt, updatedAt: block.updatedAt }));
  const drafted = page.draft?.edition.blocks.items.map(({ kind }) => kind) ?? [];
  const usedKinds = [...new Set([...page.usedKinds, ...drafted])];

  return {
    id,
    version: page.version,
    url: pageUrl(page.username, site),
    ownOrigin: site.ownOrigin,
    siteUrl: site.publicUrl,
    username: page.username,
    ...pageFieldsOf(page),
    pictureId: page.pictureId,
    profilePicture: page.pictureId && site.publicUrl + picturePath(page.pictureId),
    isVerified: page.isVerified,
    isSample: page.isSample,
    isPublished: page.isPublished,
    ...(page.isBlocked && { blockReason: page.blockReason }),
    timeZone: page.timeZone,
    settings: {
      ...shortcutsOf(page.theme),
      analyticsEnabled: page.analyticsEnabled,
      visitorId: page.visitorId,
      autoSort: page.autoSort,
      isInDirectory: page.isInDirectory,
    },
    theme: page.theme,
    hasChosenTheme: page.hasChosenTheme,
    blocks: listed<Block>(page.blocks.items),
    links: listed(links),
    socialLinks: listed(page.socialLinks.items),
    ...plansOf(page, language),
    test: page.test,
    hasHadSignup: usedKinds.includes('signup'),
    hasShortLinks: page.shortLinks.length > 0,
    usedKinds,
    promotedIds: page.promotions.flatMap(({ blocks }) => blocks.map((block) => block.id)),
    payments: page.payments,
    createdAt: page.createdAt,
    updatedAt: page.updatedAt,
  };
}

function plansOf({ draft, wasDraftPublished, reverts, switchNotice }: Page, language: string) {
  return {
    draft: draft && { publishAt: draft.publishAt, goBackAt: draft.goBackAt, liveChanges: draft.liveChanges },
    wasDraftPublished,
    goBackAt: reverts.map(({ at }) => at).sort()[0] ?? null,
    reverts: reverts.map(({ publishedIn, publishedAt, at }) => ({ publishedIn, publishedAt, at })),
    switchNotice: switchNotice && { ...switchNotice, text: word(switchNotice.text, language) },
  };
}

/** The page with its draft's content in place of the live one. */
export function showingDraft(page: Page): Page {
  if (!page.draft) throw draftNotFound();
  return { ...page, ...page.draft.edition, test: null };
}

/** A block's clicks are those of all its parts, and a group's those of its links. */
export function clicksByBlock(blocks: Block[], byTarget: Iterable<[string, number]>): Map<string, number> {
  const totals = new Map<string, number>();
  const add = (id: string, count = 0) => totals.set(id, (totals.get(id) ?? 0) + count);
  for (const [id, count] of byTarget) add(blockIdOf(id), count);
  for (const block of blocks) if (block.kind === 'link' && block.groupId) add(block.groupId, totals.get(block.id));
  return totals;
}

/** The link that a command has just added or changed. */
export function linkIn<Item extends { id: string }>(links: Item[], id: string): Item {
  const link = links.find((item) => item.id === id);
  if (!link) throw new Refusal('conflict', 'link_deleted', msg.linkDeleted());
  return link;
}
