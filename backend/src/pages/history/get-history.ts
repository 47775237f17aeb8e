import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { Db } from 'mongodb';
import type { HistoryPage } from '../../../../domain/api/history';
import type { PageView } from '../../../../domain/api/page';
import { toPageView } from '../../../../domain/page/page-view';
import { clicksByLink } from '../../../../projections/traffic/traffic-queries';
import { Settings } from '../../platform/settings';
import { PageReader } from '../page-reader';
import { Pictures } from '../pictures/pictures';

export class GetHistory extends Query<HistoryPage> {
  constructor(
    readonly pageId: string,
    readonly before = Infinity,
    readonly limit = 50,
  ) {
    super();
  }
}

@QueryHandler(GetHistory)
export class GetHistoryHandler implements IQueryHandler<GetHistory> {
  constructor(private readonly reader: PageReader) {}

  async execute({ pageId, before, limit }: GetHistory): Promise<HistoryPage> {
    const changes = await this.reader.changes(pageId, before, limit);
    const oldest = changes.at(-1)?.version ?? 1;
    return { changes, nextBefore: oldest > 1 ? oldest : null };
  }
}

export class GetPastPage extends Query<PageView> {
  constructor(
    readonly pageId: string,
    readonly version: number,
  ) {
    super();
  }
}

@QueryHandler(GetPastPage)
export class GetPastPageHandler implements IQueryHandler<GetPastPage> {
  constructor(
    private readonly reader: PageReader,
    private readonly pictures: Pictures,
    private readonly db: Db,
    private readonly settings: Settings,
  ) {}

  async execute({ pageId, version }: GetPastPage): Promise<PageView> {
    const page = await this.pictures.withoutFreed(pageId, await this.reader.at(pageId, version));
    return toPageView(pageId, page, this.settings, await clicksByLink(this.db, pageId));
  }
}
