import { type DynamicModule, Module } from '@nestjs/common';
import { CqrsModule } from '@nestjs/cqrs';
import { Db } from 'mongodb';
import { EventLog } from '@domain/log/event-log';
import { DiskSpace } from './disk-space';
import { TrafficWriter } from './event-log/traffic-writer';
import { StoredLimits } from './http/stored-limits';
import type { Installation } from './installation';
import { Jobs } from './jobs/jobs';
import { Reactors } from './jobs/reactors';
import { Logger } from './logger';
import { Mailer } from './mail/mailer';
import { ReadModels } from './read-models';
import { Secrets } from './secrets';
import { Settings } from './settings';
import { SiteBrand } from './site-brand';
import { TrafficScans } from './traffic/traffic-scans';

/** Hands the opened stores to every feature. */
@Module({})
export class PlatformModule {
  static with({ settings, logger, db, databaseUrl, log, secrets }: Installation): DynamicModule {
    const providers = [
      { provide: Settings, useValue: settings },
      { provide: Logger, useValue: logger },
      { provide: Db, useValue: db },
      { provide: EventLog, useValue: log },
      { provide: Secrets, useValue: secrets },
      DiskSpace,
      Jobs,
      Mailer,
      Reactors,
      ReadModels,
      SiteBrand,
      StoredLimits,
      TrafficWriter,
      { provide: TrafficScans, useFactory: () => new TrafficScans(db, databaseUrl, settings.scanBytes) },
    ];
    return { module: PlatformModule, global: true, imports: [CqrsModule.forRoot()], providers, exports: providers };
  }
}
