import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { Db } from 'mongodb';
import type { PageView } from '@domain/api/page';
import { showingDraft, toPageView } from '@domain/page/page-view';
import { bannedHostsOn } from './banned-hosts';
import { DomainBook } from './domain-book';
import { feedContents, withFeeds } from './feeds/feed-contents';
import { LinkClicks } from './link-clicks';
import { PageReader } from './page-reader';
import { Pictures } from './pictures/pictures';

export class GetPage extends Query<PageView> {
  constructor(
    readonly pageId: string,
    readonly language: string,
    /** With `version`, the page as it was then. Its feeds are those of the moment `at`, and its clicks the present ones. */
    readonly options: { onDraft?: boolean; version?: number; at?: number } = {},
  ) {
    super();
  }
}

@QueryHandler(GetPage)
export class GetPageHandler implements IQueryHandler<GetPage> {
  constructor(
    private readonly reader: PageReader,
    private readonly pictures: Pictures,
    private readonly clicks: LinkClicks,
    private readonly domains: DomainBook,
    private readonly db: Db,
  ) {}

  async execute({ pageId, language, options: { onDraft, version, at } }: GetPage): Promise<PageView> {
    const reading = version
      ? this.reader.at(pageId, version).then((past) => this.pictures.withoutFreed(pageId, past))
      : this.reader.current(pageId);
    const [page, clicks] = await Promise.all([reading, this.clicks.soon(pageId)]);
    const shown = onDraft ? showingDraft(page) : page;
    const moment = version ? (at ?? Date.parse(page.updatedAt)) : undefined;
    const feeds = await feedContents(this.db, pageId, shown.blocks.items, { at: moment, language });
    const view = toPageView(pageId, withFeeds(shown, feeds), this.domains.addressOf(pageId), clicks, language);
    const bannedHosts = version ? [] : await bannedHostsOn(this.db, page);
    return bannedHosts.length > 0 ? { ...view, bannedHosts } : view;
  }
}
