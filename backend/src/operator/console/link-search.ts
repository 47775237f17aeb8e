import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { Db } from 'mongodb';
import { GetReport } from '@backend/analytics/get-analytics';
import { PageReader } from '@backend/pages/page-reader';
import { type Listing, ADMIN_PAGE_SIZE, type LinkingPage } from '@domain/api/admin';
import { hostKey, parseHost } from '@domain/hosts/host';
import { labelsIn, type LinkLabel } from '@projections/pages/link-labels';
import { linkedHosts } from '@projections/pages/linked-hosts';
import { pagesProjector } from '@projections/pages/pages-projector';
import { ownGeneration, ReadModelNotReady } from '@projections/runner/checkpoint';
import { Directory } from './directory';

const ADDRESSES_LISTED = 10;

/** Finds every page that has ever linked to a host, or to a name below it. */
@Injectable()
export class LinkSearch {
  constructor(
    private readonly db: Db,
    private readonly directory: Directory,
    private readonly queries: QueryBus,
    private readonly reader: PageReader,
  ) {}

  /** The latest to link there come first. */
  async find(typed: string, offset: number): Promise<Listing<LinkingPage>> {
    const host = hostKey(parseHost(typed));
    const generation = await ownGeneration(this.db, pagesProjector);
    if (!generation) throw new ReadModelNotReady('Pages are being rebuilt');
    const pages = await labelsIn(generation)
      .aggregate<{ _id: string; since: string }>([
        { $match: { hosts: host } },
        { $group: { _id: '$pageId', since: { $min: '$time' } } },
        { $sort: { since: -1, _id: 1 } },
      ])
      .toArray();

    const items = [];
    for (const { _id: pageId, since } of pages.slice(offset, offset + ADMIN_PAGE_SIZE)) {
      const labels = await labelsIn(generation).find({ pageId, hosts: host }).toArray();
      const addresses = [...new Set(labels.map(({ url }) => url).filter(Boolean))].slice(0, ADDRESSES_LISTED);
      const linksNow = linkedHosts(await this.reader.current(pageId)).has(host);
      items.push({
        page: await this.directory.pageRow(pageId),
        addresses,
        firstLinkedAt: since,
        linksNow,
        clicks: await this.clicksSent(pageId, labels),
      });
    }
    return { items, total: pages.length };
  }

  /** Only those from while a link led there. Clicks that were counted for a text as a whole are all included. */
  private async clicksSent(pageId: string, labels: LinkLabel[]): Promise<number> {
    const ledThere = new Set(labels.map(({ linkId, url }) => `${linkId} ${url}`));
    const { topLinks } = await this.queries.execute(new GetReport(pageId, { range: 'all' }, 'en'));
    return topLinks
      .flatMap((link) =>
        (link.history.length > 0 ? link.history : [link]).filter(({ url }) => ledThere.has(`${link.linkId} ${url}`)),
      )
      .reduce((sum, { clicks }) => sum + clicks, 0);
  }
}
