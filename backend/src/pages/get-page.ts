import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { Db } from 'mongodb';
import type { PageView } from '@domain/api/page';
import { showingDraft, toPageView } from '@domain/page/page-view';
import { bansOn } from './banned-hosts';
import { DomainBook } from './domain-book';
import { LinkClicks } from './link-clicks';
import { PageReader } from './page-reader';

export class GetPage extends Query<PageView> {
  constructor(
    readonly pageId: string,
    readonly onDraft = false,
  ) {
    super();
  }
}

@QueryHandler(GetPage)
export class GetPageHandler implements IQueryHandler<GetPage> {
  constructor(
    private readonly reader: PageReader,
    private readonly clicks: LinkClicks,
    private readonly domains: DomainBook,
    private readonly db: Db,
  ) {}

  async execute({ pageId, onDraft }: GetPage): Promise<PageView> {
    const [page, clicks] = await Promise.all([this.reader.current(pageId), this.clicks.soon(pageId)]);
    const view = toPageView(pageId, onDraft ? showingDraft(page) : page, this.domains.addressOf(pageId), clicks);
    const bans = await bansOn(this.db, page);
    return bans.length > 0 ? { ...view, bannedHosts: bans.map(({ _id }) => _id) } : view;
  }
}
