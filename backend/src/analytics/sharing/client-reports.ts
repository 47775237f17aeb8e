import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { DomainBook } from '@backend/pages/domain-book';
import type { ClientReport, ReportQuery } from '@domain/api/analytics';
import { secretTitles } from '@domain/blocks/locked';
import { pageUrl } from '@domain/page/page-path';
import { forClient, sentencesForClient } from '@domain/traffic/client-report';
import { deletedSecrets } from '@projections/pages/link-labels';
import { pagesIn } from '@projections/pages/pages-projector';
import { GetExplanation } from '../explain/get-explanation';
import { GetReport } from '../get-analytics';
import { ReportInputs } from '../report-inputs';

/** What a page's team may show to outsiders, on paper or by a link. */
@Injectable()
export class ClientReports {
  constructor(
    private readonly inputs: ReportInputs,
    private readonly queries: QueryBus,
    private readonly domains: DomainBook,
  ) {}

  async of(pageId: string, query: ReportQuery, language: string, isAllTime = false): Promise<ClientReport> {
    const { username, displayName, isSample, blocks, socialLinks, shortLinks } = await this.inputs.pageAt(pageId);
    const present = {
      blocks: blocks.items,
      deletedSecrets: await this.secretsOf(pageId),
      otherIds: [...socialLinks.items, ...shortLinks].map(({ id }) => id),
    };
    const report = await this.queries.execute(
      new GetReport(pageId, { ...query, isAllTime, compare: 'true' }, language),
    );
    const explanation = report.previous && (await this.queries.execute(new GetExplanation(pageId, query, language)));
    return {
      page: { username, displayName, url: pageUrl(username, this.domains.addressOf(pageId)), isSample },
      query,
      report: forClient(report, present),
      sentences: explanation ? sentencesForClient(explanation, report, present) : undefined,
    };
  }

  /** A link whose deletion has yet to be projected is still in the read model's page. */
  private async secretsOf(pageId: string): Promise<[linkId: string, title: string][]> {
    const pages = await this.inputs.pages();
    const projected = await pagesIn(pages).findOne({ _id: pageId });
    return [...(await deletedSecrets(pages, pageId)), ...secretTitles(projected?.page.blocks.items ?? [])];
  }
}
