import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Db } from 'mongodb';
import type { PageView } from '../../../domain/api/page';
import { ReadModelNotReady } from '../../../projections/runner/checkpoint';
import { clicksByLink } from '../../../projections/traffic/traffic-queries';
import { Settings } from '../installation/settings';
import { ProjectedPages } from '../read-models/projected-pages';
import { toPageView } from '../../../domain/page/page-view';

export class GetPage extends Query<PageView> {
  constructor(readonly pageId: string) {
    super();
  }
}

@QueryHandler(GetPage)
export class GetPageHandler implements IQueryHandler<GetPage> {
  constructor(
    private readonly projected: ProjectedPages,
    private readonly db: Db,
    private readonly settings: Settings,
  ) {}

  async execute({ pageId }: GetPage): Promise<PageView> {
    const [document, clicks] = await Promise.all([this.projected.find({ _id: pageId }), clicksByLink(this.db, pageId)]);
    if (!document) throw new ReadModelNotReady('The page has not been projected yet');
    return toPageView(pageId, document.page, this.settings, clicks);
  }
}
