import { Controller, Get, HttpCode, Param, Post, Query } from '@nestjs/common';
import { Db } from 'mongodb';
import { withItems } from '../../../../domain/page/content';
import { asDraft } from '../../../../domain/page/page';
import { targetIdsOf, visibleContent } from '../../../../domain/page/public-view';
import { followSchedule } from '../../../../domain/page/switches';
import { Refusal } from '../../../../domain/refusal';
import { labelsOf } from '../../../../projections/pages/link-labels';
import { PageReader } from '../../pages/page-reader';
import { Pictures } from '../../pages/pictures/pictures';
import { OperatorsOnly } from '../../platform/http/route-access';
import { type AbuseReport, abuseReportsIn, closeReports } from '../abuse/abuse-report';
import { ActingOperator } from './acting-operator';
import { AbuseReportsBody, PageAsReportedBody, ReportsRequest } from './admin.dto';
import { audited, type Operator } from './audit';
import { Directory } from './directory';
import { rowsFrom } from './paging';

@Controller('api/admin/reports')
@OperatorsOnly()
export class ReportQueueController {
  constructor(
    private readonly db: Db,
    private readonly directory: Directory,
    private readonly pictures: Pictures,
    private readonly reader: PageReader,
  ) {}

  /** List the open reports, oldest first, or the closed ones, newest first. */
  @Get()
  async list(@Query() { state = 'open', offset }: ReportsRequest): Promise<AbuseReportsBody> {
    const filter = { isOpen: state === 'open' };
    const reports = await abuseReportsIn(this.db)
      .find(filter, { sort: { reportedAt: filter.isOpen ? 1 : -1 }, ...rowsFrom(Number(offset ?? 0)) })
      .toArray();
    const items = reports.map(async ({ _id: id, pageId, version, reportedAt, ofDraft, reason, details, isOpen }) => {
      const { publicVersion, page } = await this.reader.document(pageId);
      const hasChanged = (ofDraft ? page.version : publicVersion) > version;
      return {
        id,
        page: await this.directory.pageRow(pageId),
        reason,
        details,
        reportedAt: reportedAt.toISOString(),
        ofDraft,
        hasChanged,
        isOpen,
      };
    });
    return { items: await Promise.all(items), total: await abuseReportsIn(this.db).countDocuments(filter) };
  }

  /** See the page as it was when it was reported. */
  @Get(':id/page')
  async page(@Param('id') id: string): Promise<PageAsReportedBody> {
    const { pageId, version, reportedAt, ofDraft } = await this.find(id);
    const stored = await this.pictures.withoutFreed(pageId, await this.reader.at(pageId, version));
    const moment = Math.max(reportedAt.getTime(), (ofDraft && Date.parse(stored.draft?.publishAt ?? '')) || 0);
    const page = ofDraft ? asDraft(stored) : followSchedule(stored, moment).page;
    const view = visibleContent(withItems(page), moment);
    const shown = targetIdsOf(view.blocks, view.socialLinks);
    const links = [...labelsOf(page)].flatMap(([targetId, label]) =>
      shown.has(targetId) && (label.url || label.hosts.length > 0) ? label : [],
    );
    return { view, links };
  }

  /** Close a report without blocking its page. Blocking closes all of a page's reports. */
  @Post(':id/dismiss')
  @HttpCode(204)
  async dismiss(@ActingOperator() by: Operator, @Param('id') id: string): Promise<void> {
    const { pageId, isOpen } = await this.find(id);
    if (isOpen)
      await audited(this.db, by, { action: 'report.dismiss', pageId }, () => closeReports(this.db, { _id: id }));
  }

  private async find(id: string): Promise<AbuseReport> {
    const report = await abuseReportsIn(this.db).findOne({ _id: id });
    if (!report) throw new Refusal('missing', 'report_not_found', 'There is no such report');
    return report;
  }
}
