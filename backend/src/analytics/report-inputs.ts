import { Injectable } from '@nestjs/common';
import { Db } from 'mongodb';
import { feedLabels } from '@backend/pages/feeds/feed-contents';
import { ifGiven } from '@domain/changes';
import type { Page } from '@domain/page/state';
import { versionAt } from '@projections/pages/history';
import { pagesProjector } from '@projections/pages/pages-projector';
import { ownGeneration, ReadModelNotReady } from '@projections/runner/checkpoint';
import { Generation } from '@projections/runner/generation';
import type { ReportInput } from '@projections/traffic/traffic-report';
import { PageReader } from '../pages/page-reader';
import { TrafficScans } from '../platform/traffic/traffic-scans';
import { parseAsOf } from './parse-moment';

/** Gathers what a report is made from. */
@Injectable()
export class ReportInputs {
  constructor(
    private readonly db: Db,
    private readonly reader: PageReader,
    private readonly scans: TrafficScans,
  ) {}

  async of(pageId: string, moment?: string): Promise<ReportInput> {
    const asOf = ifGiven(moment, parseAsOf);
    const [traffic, page] = await Promise.all([this.scans.of(pageId), this.pageAt(pageId, asOf)]);
    return { pageId, page, traffic, asOf, otherLabels: (linkIds) => feedLabels(this.db, pageId, linkIds) };
  }

  async pageAt(pageId: string, moment?: number): Promise<Page> {
    const version = moment === undefined ? undefined : await versionAt(await this.pages(), pageId, moment);
    return version ? this.reader.at(pageId, version) : this.reader.current(pageId);
  }

  async pages(): Promise<Generation> {
    const pages = await ownGeneration(this.db, pagesProjector);
    if (!pages) throw new ReadModelNotReady('The pages read model is still being built');
    return pages;
  }
}
