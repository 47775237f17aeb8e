import { Controller, Get, HttpCode, Param, Post, Query } from '@nestjs/common';
import { Db } from 'mongodb';
import { requireRecent } from '@backend/identity/security/reauthentication';
import { PageReader } from '@backend/pages/page-reader';
import { OperatorsOnly } from '@backend/platform/http/route-access';
import type { AbuseReportRow, Listing, PageRow, ReportedPage } from '@domain/api/admin';
import { ifGiven, isSame } from '@domain/changes';
import { msg } from '@domain/messages/site.generated';
import { usernameKey } from '@domain/page/profile';
import { targetsIn } from '@domain/page/targets';
import { Refusal } from '@domain/refusal';
import type { ShortLink } from '@domain/short-links/short-link';
import { hostsOfTarget } from '@projections/pages/linked-hosts';
import { type AbuseReport, abuseReportsIn, closeReports } from '../abuse/abuse-report';
import { ActingOperator, type SignedInOperator } from './acting-operator';
import { ReportsRequest } from './admin.dto';
import { audited, type Operator } from './audit';
import { Directory } from './directory';
import { listing } from './paging';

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
  list(@Query() { state = 'open', offset }: ReportsRequest): Promise<Listing<AbuseReportRow>> {
    const isOpen = state === 'open';
    const projection = { 'view.blocks': 0, 'view.test': 0, unseenLinks: 0 };
    const options = { sort: { reportedAt: isOpen ? 1 : -1 }, skip: Number(offset ?? 0), projection } as const;
    return listing(abuseReportsIn(this.db), { isOpen }, options, (report) => this.rowOf(report));
  }

  /** See the page as it was when it was reported, even if it has been deleted since. */
  @Get(':id/page')
  async page(@Param('id') id: string): Promise<ReportedPage> {
    const { view, unseenLinks = [] } = await this.find(id);
    const onlyInB = view.test?.blocks.filter((block) => !view.blocks.some((inA) => isSame(inA, block))) ?? [];
    const links = [...view.blocks, ...onlyInB, ...view.socialLinks, ...unseenLinks]
      .flatMap((item) => ('slug' in item ? shortLinkAddresses(item) : targetsIn(item)))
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
  async delete(@ActingOperator() by: SignedInOperator, @Param('id') _id: string): Promise<void> {
    requireRecent(by);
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

const shortLinkAddresses = ({ id, slug, url, rules, fallbackUrl }: ShortLink) =>
  [url, ...rules.map((rule) => rule.url), fallbackUrl].map((each) => ({ id, title: `/${slug}`, url: each }));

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
