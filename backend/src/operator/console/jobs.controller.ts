import { Controller, Get, HttpCode, Param, Post, Query } from '@nestjs/common';
import { Db } from 'mongodb';
import { accountName, accountsIn } from '@backend/identity/accounts';
import { OperatorsOnly } from '@backend/platform/http/route-access';
import { countJobs } from '@backend/platform/jobs/count-jobs';
import { jobsIn } from '@backend/platform/jobs/job';
import { Jobs } from '@backend/platform/jobs/jobs';
import { ADMIN_PAGE_SIZE, type JobListing, type JobRow } from '@domain/api/admin';
import { msg } from '@domain/messages/site.generated';
import { Refusal } from '@domain/refusal';
import { ActingOperator } from './acting-operator';
import { ListRequest } from './admin.dto';
import { audited, type Operator } from './audit';

const canRetry = () => ({
  error: { $exists: true },
  claim: { $exists: false },
  deadline: { $not: { $lt: new Date() } },
});

@Controller('api/admin/jobs')
@OperatorsOnly()
export class JobsController {
  constructor(
    private readonly db: Db,
    private readonly jobs: Jobs,
  ) {}

  /** Count the jobs that wait or have failed, and list those whose latest run went wrong, newest first. */
  @Get()
  async list(@Query() { offset }: ListRequest): Promise<JobListing> {
    const [jobs, troubled] = [jobsIn(this.db), { error: { $exists: true } }];
    const [counts, total, found] = await Promise.all([
      countJobs(this.db, this.jobs.names),
      jobs.countDocuments(troubled),
      jobs.find(troubled, { sort: { ranAt: -1 }, skip: Number(offset ?? 0), limit: ADMIN_PAGE_SIZE }).toArray(),
    ]);
    const accounts = await accountsIn(this.db)
      .find({ _id: { $in: found.flatMap(({ accountId }) => accountId ?? []) } })
      .toArray();
    const items = found.map(
      ({ _id: id, name, accountId, createdAt, failures, error, dueAt, claim, deadline }): JobRow => ({
        id,
        name,
        account: accounts.filter(({ _id }) => _id === accountId).map(accountName)[0] ?? null,
        createdAt: createdAt.toISOString(),
        failures,
        reason: error?.message ?? '',
        nextAttemptAt: dueAt?.toISOString() ?? null,
        canRetry: !claim && !(deadline && deadline < new Date()),
      }),
    );
    return { counts, items, total };
  }

  /** Run a job again now. One that was given up gets one more attempt. */
  @Post(':id/retry')
  @HttpCode(204)
  retry(@ActingOperator() by: Operator, @Param('id') _id: string): Promise<void> {
    return audited(this.db, by, { action: 'site.retryJob' }, async () => {
      const again = { $set: { dueAt: new Date() }, $unset: { expiresAt: true } } as const;
      if ((await jobsIn(this.db).updateOne({ _id, ...canRetry() }, again)).matchedCount === 0)
        throw new Refusal('missing', 'job_not_found', msg.jobNotFound());
    });
  }
}
