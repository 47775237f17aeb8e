import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { Db } from 'mongodb';
import { doubling, type JobType, newJob } from '@backend/platform/jobs/job';
import { Jobs } from '@backend/platform/jobs/jobs';
import { Reactors } from '@backend/platform/jobs/reactors';
import { pageIdOf } from '@domain/log/streams';
import { switchTimes } from '@domain/page/switches';
import { pagesDueToSwitch } from '@projections/pages/pages-queries';
import { ChangePage } from '../change-page';
import { PageReader } from '../page-reader';

const SWITCH: JobType<{ pageId: string }> = { name: 'scheduled-switch', concurrency: 5, backoff: doubling(60) };
const SWEEP_MS = 60_000;

const jobFor = (pageId: string) => newJob(SWITCH, { pageId }, { id: `switch.${pageId}`, pageId });

/** Records each scheduled publication, and each going back, at its time. Visitors get it on time either way. */
@Injectable()
export class ScheduledSwitches {
  constructor(db: Db, commands: CommandBus, reader: PageReader, jobs: Jobs, reactors: Reactors) {
    jobs.handle(SWITCH, async ({ pageId }) => {
      if (!(await reader.find(pageId))) return;
      await commands.execute(new ChangePage({ pageId, origin: 'schedule' }, { type: 'FollowSchedule' }));
      const [next] = switchTimes(await reader.current(pageId));
      return next ? new Date(next) : undefined;
    });
    reactors.add((events, session) => {
      const scheduling = events.filter(({ type }) => type === 'DraftScheduled' || type === 'DraftPublished');
      return jobs.addAll(
        scheduling.map(({ stream }) => jobFor(pageIdOf(stream))),
        session,
      );
    });
    // An upgrade or a restore brings schedules that no reactor has seen.
    const dueSoon = () => pagesDueToSwitch(db, new Date(Date.now() + 2 * SWEEP_MS).toISOString());
    jobs.forDuePages('find-switches', SWEEP_MS, dueSoon, (pageId) => jobs.addAll([jobFor(pageId)]));
  }
}
