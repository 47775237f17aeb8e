import { Injectable } from '@nestjs/common';
import { Db } from 'mongodb';
import { draftLinkResets } from '@backend/access/draft-links';
import { Secrets, sign, unsign } from '@backend/platform/secrets';
import { Settings } from '@backend/platform/settings';
import { lockedBlocks } from '@domain/blocks/locked';
import { schedulesOf } from '@domain/blocks/visible';
import { isSame } from '@domain/changes';
import { withItems } from '@domain/page/content';
import { type PublicView, visibleContent } from '@domain/page/public-view';
import { boundariesAround } from '@domain/page/schedule';
import type { Draft, Page } from '@domain/page/state';
import { firstShownAt, foreseePublication, switchTimes } from '@domain/page/switches';
import { withoutHosts } from '@projections/pages/linked-hosts';
import { bannedHostsOn } from '../banned-hosts';
import { feedContents, withLatest } from '../feeds/feed-contents';
import { PageReader } from '../page-reader';
import { asSiteAllows, type PublishedPage } from '../published-pages';

/** A draft's private link. It names the draft and not just the page, so it ends with that draft. */
@Injectable()
export class DraftPreviews {
  /** Every picture of a preview asks for its view, and merging a full page takes many milliseconds. */
  private readonly views = new WeakMap<Page, { view: PublicView; banned: string[]; until: number }>();

  constructor(
    private readonly reader: PageReader,
    private readonly secrets: Secrets,
    private readonly db: Db,
    private readonly settings: Settings,
  ) {}

  async pathOf(pageId: string, { startedIn }: Draft): Promise<string> {
    const resets = await draftLinkResets(this.db, pageId);
    return `/peek/${sign(this.secrets.preview, [pageId, startedIn, ...(resets > 0 ? [resets] : [])].join('.'))}`;
  }

  /** The page as visitors will first see it with the draft's changes. */
  async find(token: string): Promise<PublishedPage | undefined> {
    const [id] = unsign(this.secrets.preview, token)?.split('.') ?? [];
    const page = id ? (await this.reader.find(id))?.page : undefined;
    if (!id || !page?.draft || page.isBlocked) return undefined;
    const { version, timeZone, analyticsEnabled, visitorId, draft } = page;
    const previewPath = await this.pathOf(id, draft);
    if (previewPath !== `/peek/${token}`) return undefined;
    const view = this.viewOf(page, draft, await bannedHostsOn(this.db, page));
    const feeds = await feedContents(this.db, id, view.blocks);
    return {
      id,
      version,
      editedIn: version,
      view: { ...view, blocks: withLatest(view.blocks, feeds) },
      lockedBlocks: lockedBlocks(draft.edition.blocks.items),
      shortLinks: new Map(),
      timeZone,
      analyticsEnabled,
      visitorId,
      isTrusted: false,
      stamp: 0,
      until: Infinity,
      previewPath,
    };
  }

  private viewOf(page: Page, draft: Draft, banned: string[]): PublicView {
    const moment = firstShownAt(draft, Date.now());
    const known = this.views.get(page);
    if (known && moment < known.until && isSame(known.banned, banned)) return known.view;

    const merged = withItems(
      withoutHosts(asSiteAllows(foreseePublication(page, draft, moment).page, this.settings), banned),
    );
    const switches = switchTimes(page).map((start) => ({ start, timezone: 'UTC' }));
    const { until } = boundariesAround([...schedulesOf(merged), ...switches], moment);
    const view = visibleContent(merged, moment);
    this.views.set(page, { view, banned, until });
    return view;
  }
}
