import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Db } from 'mongodb';
import { noteLeftOut } from '@backend/analytics/left-out';
import { TrafficWriter } from '@backend/platform/event-log/traffic-writer';
import { Throttled } from '@backend/platform/http/errors';
import { Settings } from '@backend/platform/settings';
import type { Beacon } from '@domain/api/tracking';
import { type NewEvent } from '@domain/log/event-log';
import { msg } from '@domain/messages/site.generated';
import { decideTraffic } from '@domain/traffic/decide';
import { TRAFFIC_SCHEMA_VERSIONS } from '@domain/traffic/events';
import { FloodGuard, secondsUntilRoom } from './flood-guard';
import { SeenPages, type TrackedPage } from './seen-pages';
import { type Sender, Visitors } from './visitors';

/** Turns beacons into traffic events. */
@Injectable()
export class Tracking {
  private readonly floods = new FloodGuard();

  constructor(
    private readonly db: Db,
    private readonly traffic: TrafficWriter,
    private readonly pages: SeenPages,
    private readonly visitors: Visitors,
    private readonly settings: Settings,
  ) {}

  async track(beacon: Beacon, sender: Sender): Promise<void> {
    const page = await this.pages.admit(beacon);
    const event = await this.eventFor(page, beacon, sender, Date.now());
    if (event) await this.traffic.append(page.id, [event]);
  }

  /** Undefined for what is not counted. */
  async eventFor(page: TrackedPage, beacon: Beacon, sender: Sender, now: number): Promise<NewEvent | undefined> {
    if (!page.analyticsEnabled || (await this.visitors.isMember(page.id, sender))) return undefined;

    const { visitor, visitorKind } = await this.visitors.identify(page, sender, beacon.anonId);
    const { type, data } = decideTraffic({ version: page.version, siteUrl: this.settings.publicUrl }, beacon, {
      visitor,
      visitorKind,
      userAgent: sender.userAgent,
      country: sender.country,
    });
    if (this.settings.rateLimits && !this.floods.admits(page, sender.ip, visitor, now))
      return this.leaveOut(page, beacon, now);

    return {
      id: randomUUID(),
      type,
      time: new Date(now).toISOString(),
      schemaVersion: TRAFFIC_SCHEMA_VERSIONS[type],
      data,
    };
  }

  private async leaveOut({ id, timeZone }: TrackedPage, { type }: Beacon, now: number): Promise<never> {
    if (type !== 'leave') await noteLeftOut(this.db, id, `${type}s`, now);
    throw new Throttled(msg.beaconLeftOut(), secondsUntilRoom(timeZone, now));
  }
}
