import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import type { ClientSession } from 'mongodb';
import { PageReader } from '@backend/pages/page-reader';
import type { PublishedPage } from '@backend/pages/published-pages';
import { doubling, type JobType } from '@backend/platform/jobs/job';
import { Jobs } from '@backend/platform/jobs/jobs';
import { keyedHash, Secrets } from '@backend/platform/secrets';
import { Settings } from '@backend/platform/settings';
import { TrackingIntake } from '@backend/visitors/tracking/tracking-intake';
import { Visitors } from '@backend/visitors/tracking/visitors';
import { factsOf } from '@domain/traffic/decide';
import { TRAFFIC_SCHEMA_VERSIONS, type VisitFacts } from '@domain/traffic/events';
import type { Result } from '@domain/traffic/results';
import { classifySource } from '@projections/traffic/classify/source';
import { classifyUserAgent } from '@projections/traffic/classify/user-agent';
import { TrafficWriter } from '../platform/event-log/traffic-writer';
import type { VisitorFormRequest } from './forms/form.dto';

/** How the sender of a form had come to the page. It is kept until that leads to a result. */
export type Visit = Omit<VisitFacts, 'trackerId'>;

interface Recorded {
  pageId: string;
  time: Date;
  data: Result & VisitFacts;
}

const RECORD_RESULT: JobType<Recorded> = { name: 'record-result', concurrency: 5, backoff: doubling(60) };

/** Counts sign-ups, enquiries and sales in a page's traffic, without saying whose they are. */
@Injectable()
export class Results {
  constructor(
    private readonly jobs: Jobs,
    private readonly intake: TrackingIntake,
    private readonly visitors: Visitors,
    private readonly secrets: Secrets,
    private readonly settings: Settings,
    reader: PageReader,
    traffic: TrafficWriter,
  ) {
    jobs.handle(RECORD_RESULT, async ({ pageId, time, data }) => {
      if (!(await reader.find(pageId))?.page.analyticsEnabled) return;
      const [type, schemaVersion] = ['ResultRecorded', TRAFFIC_SCHEMA_VERSIONS.ResultRecorded];
      const event = { id: randomUUID(), type, time: time.toISOString(), schemaVersion, data: { ...data } };
      await traffic.append(pageId, [event]);
    });
  }

  /** `source` is as in the statistics. There is no `visit` on a page that counts nothing, or for its own team. */
  async originOf(
    page: PublishedPage,
    form: VisitorFormRequest,
    { raw, headers }: FastifyRequest,
  ): Promise<{ source: string; visit?: Visit }> {
    const sender = this.intake.senderOf(raw);
    const who = { ...(await this.visitors.identify(page, sender, form.anonId)), ...sender };
    // Without JavaScript, only the page's own address is known.
    const { referrer = headers.referer, pageUrl = headers.referer, variant } = form;
    const pageVersion = /^\d{1,9}$/.test(form.pageVersion ?? '') ? Number(form.pageVersion) : undefined;
    const seen = { referrer, pageUrl, variant, pageVersion };
    const visit = factsOf({ version: page.version, siteUrl: this.settings.publicUrl }, seen, who);
    const client = classifyUserAgent(visit.userAgent);
    const source = classifySource(visit, client === 'bot' ? undefined : client.app).name;
    const counts = page.analyticsEnabled && !(await this.visitors.isMember(page.id, sender));
    return { source, ...(counts && { visit }) };
  }

  /** However often the same `key` is recorded, it counts once. */
  async record(
    { pageId, key, visit }: { pageId: string; key: string; visit?: Visit },
    result: Result,
    session: ClientSession,
  ): Promise<void> {
    if (!visit) return;
    const hex = Buffer.from(keyedHash(this.secrets.visitor, `result ${key}`), 'base64url').toString('hex', 0, 16);
    const trackerId = hex.replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
    const recorded = { pageId, time: new Date(), data: { ...visit, ...result, trackerId } };
    await this.jobs.add(RECORD_RESULT, recorded, { id: `result.${trackerId}`, pageId }, session);
  }
}
