import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Db } from 'mongodb';
import type { PageView } from '../../../domain/api/page';
import { clicksByLink } from '../../../projections/traffic/traffic-queries';
import { Settings } from '../installation/settings';
import { PageStates } from './page-states';
import { toPageView } from '../../../domain/page/page-view';

export class GetPage extends Query<PageView> {
  constructor(readonly pageId: string) {
    super();
  }
}

@QueryHandler(GetPage)
export class GetPageHandler implements IQueryHandler<GetPage> {
  constructor(
    private readonly states: PageStates,
    private readonly db: Db,
    private readonly settings: Settings,
  ) {}

  async execute({ pageId }: GetPage): Promise<PageView> {
    const [page, clicks] = await Promise.all([this.states.current(pageId), clicksByLink(this.db, pageId)]);
    return toPageView(pageId, page, this.settings, clicks);
  }
}
