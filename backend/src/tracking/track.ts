import { randomUUID } from 'node:crypto';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { TrackingReport } from '../../../domain/api/tracking';
import { EventLog } from '../../../domain/log/event-log';
import { trafficStream } from '../../../domain/log/streams';
import { pageNotFound } from '../../../domain/page/decide';
import { decideTraffic } from '../../../domain/traffic/decide';
import { TRAFFIC_SCHEMA_VERSIONS } from '../../../domain/traffic/events';
import { PublishedPages } from '../read-models/published-pages';
import { ReadModels } from '../read-models/read-models';
import { Visitors, type Sender } from './visitors';

export class Track extends Command<void> {
  constructor(
    readonly report: TrackingReport,
    readonly sender: Sender,
  ) {
    super();
  }
}

@CommandHandler(Track)
export class TrackHandler implements ICommandHandler<Track> {
  constructor(
    private readonly log: EventLog,
    private readonly pages: PublishedPages,
    private readonly visitors: Visitors,
    private readonly readModels: ReadModels,
  ) {}

  async execute({ report, sender }: Track): Promise<void> {
    const page = await this.pages.byId(report.pageId);
    if (!page) throw pageNotFound();
    if (!page.analyticsEnabled || sender.ownedPageId === page.id) return;

    const { visitor, visitorKind } = await this.visitors.identify(page, sender, report.anonId);
    const { type, data } = decideTraffic(page, report, {
      visitor,
      visitorKind,
      userAgent: sender.userAgent,
      country: sender.country,
    });
    const event = {
      id: randomUUID(),
      type,
      time: new Date().toISOString(),
      schemaVersion: TRAFFIC_SCHEMA_VERSIONS[type],
      data,
    };
    await this.readModels.rightOfWay.forReport();
    await this.log.append(trafficStream(page.id), [event], 'any');
  }
}
