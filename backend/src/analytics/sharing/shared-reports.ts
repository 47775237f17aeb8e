import { Injectable } from '@nestjs/common';
import { type Collection, Db } from 'mongodb';
import { idFor } from '@backend/access/action-ids';
import type { Actor } from '@backend/access/actor';
import { Memberships } from '@backend/access/memberships';
import { Accounts } from '@backend/identity/accounts';
import { Secrets, sign, unsign } from '@backend/platform/secrets';
import { Settings } from '@backend/platform/settings';
import { storeIn } from '@backend/platform/stores';
import { checkRole } from '@domain/access/team';
import type { ClientReport, ReportQuery, SharedReport } from '@domain/api/analytics';
import { SCREENS } from '@domain/api/screens';
import { LIMITS } from '@domain/limits';
import { msg } from '@domain/messages/report.generated';
import { Refusal } from '@domain/refusal';
import { filtersIn } from '@domain/traffic/filters';
import { periodsFor } from '@projections/traffic/traffic-report';
import { ReportInputs } from '../report-inputs';
import { ClientReports } from './client-reports';

interface StoredReport {
  _id: string;
  pageId: string;
  /** Who shared it. It opens only while they are on the page's team, and not blocked. */
  accountId: string;
  query: ReportQuery;
  /** Whether its dates were chosen as all time, which has no period before. Release 0.2 did not store this. */
  isAllTime?: boolean;
  createdAt: Date;
}

const reportNotFound = () => new Refusal('missing', 'report_not_found', msg.reportNotFound());

/** Read-only links to one report. A token is the link's id, signed, so the team can copy it again. */
@Injectable()
export class SharedReports {
  private readonly reports: Collection<StoredReport>;

  constructor(
    db: Db,
    private readonly inputs: ReportInputs,
    private readonly clientReports: ClientReports,
    private readonly memberships: Memberships,
    private readonly accounts: Accounts,
    private readonly secrets: Secrets,
    private readonly settings: Settings,
  ) {
    this.reports = storeIn(db, 'sharedReports');
  }

  async create(actor: Actor, wanted: ReportQuery): Promise<SharedReport> {
    const { pageId, accountId } = actor;
    const input = await this.inputs.of(pageId, wanted.asOf);
    const { period } = periodsFor(input, wanted, Date.now());
    // Fixed, or the link would go on to show periods that were never shared. A month keeps its comparison.
    const isMonth = wanted.month !== undefined || wanted.range === 'thisMonth' || wanted.range === 'lastMonth';
    const query = {
      ...(isMonth ? { month: period.from.slice(0, 7) } : period),
      ...filtersIn(wanted),
      ...(input.asOf !== undefined && { asOf: wanted.asOf }),
    };

    const _id = idFor(actor);
    if ((await this.reports.countDocuments({ pageId, _id: { $ne: _id } })) >= LIMITS.sharedReports)
      throw new Refusal('conflict', 'too_many_reports', msg.tooManyReports({ max: LIMITS.sharedReports }));
    const stored = { _id, pageId, accountId, query, isAllTime: wanted.range === 'all', createdAt: new Date() };
    await this.reports.replaceOne({ _id }, stored, { upsert: true });
    return this.toView(stored);
  }

  list(pageId: string): Promise<SharedReport[]> {
    return this.reports
      .find({ pageId })
      .sort('createdAt', -1)
      .map((stored) => this.toView(stored))
      .toArray();
  }

  /** An analyst revokes only their own. */
  async revoke({ pageId, accountId, role }: Actor, id: string): Promise<void> {
    const stored = await this.reports.findOne({ _id: id, pageId });
    if (!stored) throw reportNotFound();
    if (stored.accountId !== accountId) checkRole(role, 'edit');
    await this.reports.deleteOne({ _id: id });
  }

  async open(token: string, language: string): Promise<ClientReport> {
    const id = unsign(this.secrets.sharedReport, token);
    const stored = id && (await this.reports.findOne({ _id: id }));
    if (!stored || !(await this.memberships.find(stored.accountId, stored.pageId))) throw reportNotFound();
    if ((await this.accounts.byId(stored.accountId))?.isBlocked) throw reportNotFound();
    if ((await this.inputs.pageAt(stored.pageId)).isBlocked) throw reportNotFound();
    const isAllTime = stored.isAllTime ?? (await this.startsWithPage(stored));
    return this.clientReports.of(stored.pageId, stored.query, language, isAllTime);
  }

  private async startsWithPage({ pageId, query }: StoredReport): Promise<boolean> {
    const { period } = periodsFor(await this.inputs.of(pageId, query.asOf), { range: 'all' }, Date.now());
    return query.from === period.from;
  }

  private toView({ _id: id, accountId: authorId, query, createdAt }: StoredReport): SharedReport {
    // In the fragment, which stays out of proxies' logs.
    const url = `${this.settings.publicUrl}${SCREENS.sharedReport}#token=${sign(this.secrets.sharedReport, id)}`;
    return { id, url, query, authorId, createdAt: createdAt.toISOString() };
  }
}
