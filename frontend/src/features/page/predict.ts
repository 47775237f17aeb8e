import type { PageView } from '@domain/api/page';
import { decide } from '@domain/page/decide';
import { evolveAll, noPage } from '@domain/page/page';
import { toPageView } from '@domain/page/page-view';
import type { Page } from '@domain/page/state';
import { Refusal } from '@domain/refusal';
import { LANGUAGE } from '@frontend/lib/language';
import type { Edit } from './edit-request';

/** What an edit will make of a page, by the server's own rules. An edit that is already in it changes nothing. */
export function predict(view: PageView, edit: Edit): PageView {
  const page: Page = {
    ...noPage,
    ...view,
    ownerId: 'me',
    analyticsEnabled: view.settings.analyticsEnabled,
    visitorId: view.settings.visitorId,
    autoSort: view.settings.autoSort,
    blocks: { items: view.blocks, trash: [] },
    draft: null,
    reverts: [],
    switchNotice: null,
    socialLinks: { items: view.socialLinks, trash: [] },
  };
  try {
    const next = evolveAll(page, decide(page, edit, Date.now()), view.updatedAt);
    const clicks = [...view.blocks.filter(({ kind }) => kind !== 'group'), ...view.socialLinks];

    const site = {
      publicUrl: view.siteUrl,
      ownOrigin: view.ownOrigin,
      rootPage: view.url === `${view.siteUrl}/` ? view.username : undefined,
    };
    const predicted = toPageView(view.id, next, site, new Map(clicks.map((item) => [item.id, item.clicks])), LANGUAGE);
    const { draft, goBackAt, reverts, switchNotice, blockReason, bannedHosts } = view;
    return { ...predicted, draft, goBackAt, reverts, switchNotice, blockReason, bannedHosts };
  } catch (error) {
    // The server has the last word, and will give its reason.
    if (error instanceof Refusal) return view;
    throw error;
  }
}
