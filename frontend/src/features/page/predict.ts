import type { Listed, PageView } from '../../../../domain/api/page';
import { decide } from '../../../../domain/page/decide';
import type { LinkList } from '../../../../domain/page/link-list';
import { evolve, noPage, type Page } from '../../../../domain/page/page';
import { toPageView } from '../../../../domain/page/page-view';
import { Refusal } from '../../../../domain/refusal';
import type { PendingEdit } from './pending-edits';

const ME = 'me';

/** What an edit will make of a page, by the server's own rules. An edit that is already in it changes nothing. */
export function predict(view: PageView, { edit, before = view }: PendingEdit): PageView {
  const page: Page = {
    ...noPage,
    ...view,
    ownerId: ME,
    analyticsEnabled: view.settings.analyticsEnabled,
    autoSort: view.settings.autoSort,
    links: toList(view.links, before.links),
    socialLinks: toList(view.socialLinks, before.socialLinks),
  };
  try {
    const next = decide(page, edit, ME).reduce((state, event) => evolve(state, event, view.updatedAt), page);
    const clicks = [before, view].flatMap(({ links, socialLinks }) => [...links, ...socialLinks]);

    const site = { publicUrl: view.siteUrl, rootPage: view.url === `${view.siteUrl}/` ? view.username : undefined };
    return toPageView(view.id, next, site, new Map(clicks.map((link) => [link.id, link.clicks])));
  } catch (error) {
    // The server has the last word, and will give its reason.
    if (error instanceof Refusal) return view;
    throw error;
  }
}

function toList<Item extends { id: string }>(items: Listed<Item>[], before: Listed<Item>[]): LinkList<Item> {
  return { items, trash: before.map((link, index) => ({ link, index })) };
}
