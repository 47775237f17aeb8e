import { Controller, Get, HttpCode, Param, Post, Query } from '@nestjs/common';
import { Db } from 'mongodb';
import { accountName, accountsIn } from '@backend/identity/accounts';
import { OperatorsOnly } from '@backend/platform/http/route-access';
import { countJobs } from '@backend/platform/jobs/count-jobs';
import { jobsIn, type StoredJob } from '@backend/platform/jobs/job';
import { Jobs } from '@backend/platform/jobs/jobs';
import { Reactors } from '@backend/platform/jobs/reactors';
import { type JobListing, type JobRow } from '@domain/api/admin';
import { msg } from '@domain/messages/site.generated';
import { Refusal } from '@domain/refusal';
import { ActingOperator } from './acting-operator';
import { ListRequest } from './admin.dto';
import { audited, type Operator } from './audit';
import { listing } from './paging';

@Controller('api/admin/jobs')
@OperatorsOnly()
export class JobsController {
  constructor(
    private readonly db: Db,
    private readonly jobs: Jobs,
    private readonly reactors: Reactors,
  ) {}

  /** Count the jobs that wait or have failed, and list those whose latest run went wrong, newest first. */
  @Get()
  async list(@Query() { offset }: ListRequest): Promise<JobListing> {
    const options = { sort: { ranAt: -1 }, skip: Number(offset ?? 0) } as const;
    const troubled = await listing(jobsIn(this.db), { error: { $exists: true } }, options, (job) => this.rowOf(job));
    const { error: holdUp } = await this.reactors.status();
    return { counts: await countJobs(this.db, this.jobs.names), holdUp, ...troubled };
  }

  /** Run a job again now. One that was given up gets one more attempt. */
  @Post(':id/retry')
  @HttpCode(204)
  retry(@ActingOperator() by: Operator, @Param('id') _id: string): Promise<void> {
    return audited(this.db, by, { action: 'site.retryJob' }, async () => {
      const canRetry = { error: { $exists: true }, claim: { $exists: false }, deadline: { $not: { $lt: new Date() } } };
      const again = { $set: { dueAt: new Date() }, $unset: { expiresAt: true } } as const;
      if ((await jobsIn(this.db).updateOne({ _id, ...canRetry }, again)).matchedCount === 0)
        throw new Refusal('missing', 'job_not_found', msg.jobNotFound());
    });
  }

  private async rowOf(job: StoredJob): Promise<JobRow> {
    const { _id: id, name, accountId, failures, claim, deadline } = job;
    const account = accountId && (await accountsIn(this.db).findOne({ _id: accountId }));
    return {
      id,
      name,
      account: account ? accountName(account) : null,
      createdAt: job.createdAt.toISOString(),
      failures,
      reason: job.error?.message ?? '',
      nextAttemptAt: job.dueAt?.toISOString() ?? null,
      canRetry: !claim && !(deadline && deadline < new Date()),
    };
  }
}
