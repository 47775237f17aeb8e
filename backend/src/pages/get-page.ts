import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { PageView } from '../../../domain/api/page';
import { showingDraft, toPageView } from '../../../domain/page/page-view';
import { Settings } from '../platform/settings';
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
    private readonly settings: Settings,
  ) {}

  async execute({ pageId, onDraft }: GetPage): Promise<PageView> {
    const [page, clicks] = await Promise.all([this.reader.current(pageId), this.clicks.soon(pageId)]);
    return toPageView(pageId, onDraft ? showingDraft(page) : page, this.settings, clicks);
  }
}
