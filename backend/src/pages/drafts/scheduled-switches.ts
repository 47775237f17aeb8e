import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { Db } from 'mongodb';
import { pagesDueToSwitch } from '@projections/pages/pages-queries';
import { ChangePage } from '../change-page';

/** Records the switches that are due. The page's version lets only one process do so. */
@Injectable()
export class ScheduledSwitches {
  constructor(
    private readonly db: Db,
    private readonly commands: CommandBus,
  ) {}

  duePages(): Promise<string[]> {
    return pagesDueToSwitch(this.db, new Date().toISOString());
  }

  async tend(pageId: string): Promise<void> {
    await this.commands.execute(new ChangePage({ pageId, origin: 'schedule' }, { type: 'FollowSchedule' }));
  }
}
