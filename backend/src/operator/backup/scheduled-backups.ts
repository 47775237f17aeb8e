import { randomBytes } from 'node:crypto';
import { mkdir, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { Injectable } from '@nestjs/common';
import { type Collection, Db } from 'mongodb';
import { identityIn } from '@backend/platform/data-format';
import { isUnavailable } from '@backend/platform/http/errors';
import { Jobs } from '@backend/platform/jobs/jobs';
import { Logger } from '@backend/platform/logger';
import { Settings } from '@backend/platform/settings';
import { SiteBrand } from '@backend/platform/site-brand';
import { storeIn } from '@backend/platform/stores';
import type { BackupState } from '@domain/api/community';
import { EventLog } from '@domain/log/event-log';
import { msg } from '@domain/messages/community.generated';
import { Refusal } from '@domain/refusal';
import { OperatorMail } from '../operator-mail';
import { writeBackup } from './write-backup';

const HOUR_MS = 60 * 60_000;
const LOOK_EVERY_MS = 60_000;
const JOB = 'back-up';

interface Runs {
  _id: string;
  /** In each file's name. Only files that have it are deleted, so a new or restored site leaves its forerunner's alone. */
  series: string;
  /** When a server first had the schedule. */
  since: Date;
  lastGood?: { at: Date; file: string; bytes: number };
  failure?: { at: Date; message: string };
  isAskedFor?: true;
  warnedAt?: Date;
}

const ONLY = { _id: 'backups' };

/** Writes backups to BACKUP_DIR, and says so when the last good one is too old. */
@Injectable()
export class ScheduledBackups {
  private readonly runs: Collection<Runs>;

  constructor(
    private readonly db: Db,
    private readonly log: EventLog,
    private readonly jobs: Jobs,
    private readonly mail: OperatorMail,
    private readonly brand: SiteBrand,
    private readonly settings: Settings,
    private readonly logger: Logger,
  ) {
    this.runs = storeIn(db, 'backupRuns');
    const { backupDir } = settings;
    jobs.every(JOB, LOOK_EVERY_MS, async (signal) => {
      const runs = backupDir && (await this.read());
      if (!runs || !this.isDue(runs) || (await identityIn(db).findOne())?.restoring) return;
      await this.backUp(backupDir, runs.series, signal);
    });
    // A job of its own, so that a backup that hangs is reported too.
    jobs.every('watch-backups', LOOK_EVERY_MS, async () => {
      if (backupDir) await this.warnIfTooOld();
    });
  }

  async state(): Promise<BackupState> {
    const { backupDir: folder, backupHours: everyHours, backupsKept: keep, backupRecipients } = this.settings;
    if (!folder) return { schedule: null, lastGood: null, failure: null, isTooOld: false, isDue: false };
    const runs = await this.read();
    const { lastGood, failure } = runs;
    return {
      schedule: { folder, everyHours, keep, isEncrypted: backupRecipients.length > 0 },
      lastGood: lastGood ? { ...lastGood, at: lastGood.at.toISOString() } : null,
      failure: failure ? { ...failure, at: failure.at.toISOString() } : null,
      isTooOld: this.isTooOld(runs),
      isDue: this.isDue(runs),
    };
  }

  async askForOne(): Promise<void> {
    if (!this.settings.backupDir) throw new Refusal('conflict', 'backups_off', msg.backupsOff());
    await this.read();
    await this.runs.updateOne(ONLY, { $set: { isAskedFor: true } });
    await this.jobs.hurry(JOB);
  }

  private async read(): Promise<Runs> {
    const options = { upsert: true, returnDocument: 'after' } as const;
    return (await this.runs.findOneAndUpdate(
      ONLY,
      { $setOnInsert: { since: new Date(), series: randomBytes(3).toString('hex') } },
      options,
    )) as Runs;
  }

  /** After a failure it tries again in a quarter of an hour. */
  private isDue({ lastGood, failure, isAskedFor }: Runs): boolean {
    const hoursSince = (event?: { at: Date }) => (Date.now() - (event?.at.getTime() ?? 0)) / HOUR_MS;
    return isAskedFor ?? (hoursSince(lastGood) >= this.settings.backupHours && hoursSince(failure) >= 0.25);
  }

  /** When one is overdue by half the interval. With none at all, the first failure is enough. */
  private isTooOld({ since, lastGood, failure }: Runs): boolean {
    if (!lastGood && failure) return true;
    return Date.now() - (lastGood?.at ?? since).getTime() > 1.5 * this.settings.backupHours * HOUR_MS;
  }

  private async backUp(folder: string, series: string, signal: AbortSignal): Promise<void> {
    const [at, prefix, recipients] = [new Date(), `linkfold-${series}-`, this.settings.backupRecipients];
    const file = `${prefix}${at.toISOString().replace(/[-:.]/g, '')}.backup${recipients.length > 0 ? '.age' : ''}`;
    try {
      await mkdir(folder, { recursive: true, mode: 0o700 });
      // What a crash left half written would otherwise fill the disk.
      await this.remove(folder, prefix, (names) => names.filter((name) => name.endsWith('.partial')));
      await writeBackup({ db: this.db, log: this.log }, join(folder, file), recipients, { signal });
      const lastGood = { at, file, bytes: (await stat(join(folder, file))).size };
      await this.remove(folder, prefix, (names) =>
        names.slice(0, -this.settings.backupsKept).filter((name) => name !== file),
      );
      await this.runs.updateOne(
        { ...ONLY, series },
        {
          $set: { lastGood },
          $unset: { failure: true, isAskedFor: true, warnedAt: true },
        },
      );
    } catch (error) {
      if (signal.aborted || isUnavailable(error)) throw error;
      this.logger.warn('A scheduled backup failed', error);
      const failure = { at, message: (error as Error).message };
      await this.runs.updateOne(ONLY, { $set: { failure }, $unset: { isAskedFor: true } });
      await this.jobs.hurry('watch-backups');
    }
  }

  /** `choose` gets the names oldest first. */
  private async remove(folder: string, prefix: string, choose: (names: string[]) => string[]): Promise<void> {
    const names = (await readdir(folder))
      .filter((name) => new RegExp(`^${prefix}\\d+T\\d+Z\\.backup(\\.age)?(\\.partial)?$`).test(name))
      .sort();
    for (const name of choose(names)) await rm(join(folder, name), { force: true });
  }

  /** Once a day, for as long as it lasts. */
  private async warnIfTooOld(): Promise<void> {
    const runs = await this.read();
    if (!this.isTooOld(runs) || Date.now() - (runs.warnedAt?.getTime() ?? 0) < 24 * HOUR_MS) return;
    const hours = runs.lastGood && Math.floor((Date.now() - runs.lastGood.at.getTime()) / HOUR_MS);
    await this.mail.tell(msg.backupTooOldSubject({ site: this.brand.name }), 'site', [
      hours ? msg.backupTooOld({ hours }) : msg.noGoodBackup(),
      ...(runs.failure ? [runs.failure.message] : []),
    ]);
    await this.runs.updateOne(ONLY, { $set: { warnedAt: new Date() } });
  }
}
