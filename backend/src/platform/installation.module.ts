import { Module, type DynamicModule } from '@nestjs/common';
import { Db } from 'mongodb';
import { EventLog } from '../../../domain/log/event-log';
import type { Installation } from './installation';
import { Logger } from './logger';
import { Secrets } from './secrets';
import { Settings } from './settings';

/** Hands the opened stores to every feature. */
@Module({})
export class InstallationModule {
  static with({ settings, logger, db, log, secrets }: Installation): DynamicModule {
    const providers = [
      { provide: Settings, useValue: settings },
      { provide: Logger, useValue: logger },
      { provide: Db, useValue: db },
      { provide: EventLog, useValue: log },
      { provide: Secrets, useValue: secrets },
    ];
    return { module: InstallationModule, global: true, providers, exports: providers };
  }
}
