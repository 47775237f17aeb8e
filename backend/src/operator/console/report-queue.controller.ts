import { Controller, Get, HttpCode, Param, Post, Query } from '@nestjs/common';
import { Db } from 'mongodb';
import { requireRecent } from '@backend/identity/security/reauthentication';
import type { SignedInCaller } from '@backend/identity/sessions/access-token-strategy';
import { PageReader } from '@backend/pages/page-reader';
import { Caller, OperatorsOnly } from '@backend/platform/http/route-access';
import type { AbuseReportRow, Listing, PageRow, ReportedPage } from '@domain/api/admin';
import { ifGiven, isSame } from '@domain/changes';
import { msg } from '@domain/messages/site.generated';
import { usernameKey } from '@domain/page/profile';
import { targetsIn } from '@domain/page/targets';
import { Refusal } from '@domain/refusal';
import { hostsOfTarget } from '@projections/pages/linked-hosts';
import { type AbuseReport, abuseReportsIn, closeReports } from '../abuse/abuse-report';
import { ActingOperator } from './acting-operator';
import { ReportsRequest } from './admin.dto';
import { audited, type Operator } from './audit';
import { Directory } from './directory';
import { rowsFrom } from './paging';

@Controller('api/admin/reports')
@OperatorsOnly()
export class ReportQueueController {
  constructor(
    private readonly db: Db,
    private readonly directory: Directory,
    private readonly reader: PageReader,
  ) {}

  /** List the open reports, oldest first, or the closed ones, newest first. */
  @Get()
  async list(@Query() { state = 'open', offset }: ReportsRequest): Promise<Listing<AbuseReportRow>> {
    const filter = { isOpen: state === 'open' };
    const reports = await abuseReportsIn(this.db)
      .find(filter, { sort: { reportedAt: filter.isOpen ? 1 : -1 }, ...rowsFrom(Number(offset ?? 0)) })
      .project<AbuseReport>({ 'view.blocks': 0, 'view.test': 0 })
      .toArray();
    return {
      items: await Promise.all(reports.map((report) => this.rowOf(report))),
      total: await abuseReportsIn(this.db).countDocuments(filter),
    };
  }

  /** See the page as it was when it was reported, even if it has been deleted since. */
  @Get(':id/page')
  async page(@Param('id') id: string): Promise<ReportedPage> {
    const { view } = await this.find(id);
    const onlyInB = view.test?.blocks.filter((block) => !view.blocks.some((inA) => isSame(inA, block))) ?? [];
    const links = [...view.blocks, ...onlyInB, ...view.socialLinks]
      .flatMap(targetsIn)
      .map((target) => ({ title: target.title, url: target.url, hosts: hostsOfTarget(target) }));
    return { view, links: links.filter(({ url, hosts }) => url || hosts.length > 0) };
  }

  /** Close a report without blocking its page. Blocking closes all of a page's reports. */
  @Post(':id/dismiss')
  @HttpCode(204)
  async dismiss(@ActingOperator() by: Operator, @Param('id') id: string): Promise<void> {
    const { pageId, isOpen } = await this.find(id);
    if (isOpen)
      await audited(this.db, by, { action: 'report.dismiss', pageId }, () => closeReports(this.db, { _id: id }));
  }

  /** Delete a report with its copy of the page, for good. It needs a sign-in or reauthentication within 10 minutes. */
  @Post(':id/delete')
  @HttpCode(204)
  async delete(
    @ActingOperator() by: Operator,
    @Caller() caller: SignedInCaller,
    @Param('id') _id: string,
  ): Promise<void> {
    requireRecent(caller);
    const report = await abuseReportsIn(this.db).findOne({ _id }, { projection: { pageId: 1 } });
    if (report)
      await audited(this.db, by, { action: 'report.delete', pageId: report.pageId }, () =>
        abuseReportsIn(this.db).deleteOne({ _id }),
      );
  }

  private async rowOf(report: AbuseReport): Promise<AbuseReportRow> {
    const { _id: id, pageId, version, reportedAt, ofDraft, reason, details, isOpen, view } = report;
    const about = { id, reason, details, reportedAt: reportedAt.toISOString(), ofDraft, isOpen };
    const present = await this.reader.find(pageId);
    if (present) {
      const hasChanged = (ofDraft ? present.page.version : present.publicVersion) > version;
      return { ...about, page: await this.directory.pageRow(pageId), hasChanged, isDeleted: false };
    }
    const namesake = await this.reader.findNamed(usernameKey(view.username));
    const successor = await ifGiven(namesake?._id, (namesakeId) => this.directory.pageRow(namesakeId));
    return { ...about, page: deletedPageRow(report), hasChanged: true, isDeleted: true, successor };
  }

  private async find(id: string): Promise<AbuseReport> {
    const report = await abuseReportsIn(this.db).findOne({ _id: id });
    if (!report) throw new Refusal('missing', 'report_not_found', msg.abuseReportNotFound());
    return report;
  }
}

const deletedPageRow = ({ pageId, reportedAt, view: { username, displayName, isVerified } }: AbuseReport): PageRow => ({
  id: pageId,
  username,
  displayName,
  url: '',
  state: 'draft',
  blockReason: '',
  isVerified,
  isTrusted: false,
  domain: null,
  createdAt: reportedAt.toISOString(),
  members: [],
});
