import { Controller, Get, HttpCode, Post } from '@nestjs/common';
import { Db } from 'mongodb';
import { OperatorsOnly } from '@backend/platform/http/route-access';
import type { BackupState } from '@domain/api/community';
import { ActingOperator } from '../console/acting-operator';
import { audited, type Operator } from '../console/audit';
import { ScheduledBackups } from './scheduled-backups';

@Controller('api/admin/backups')
@OperatorsOnly()
export class BackupsController {
  constructor(
    private readonly db: Db,
    private readonly backups: ScheduledBackups,
  ) {}

  /** Read the schedule of backups, and how the latest went. */
  @Get()
  state(): Promise<BackupState> {
    return this.backups.state();
  }

  /** Have one written to BACKUP_DIR now. */
  @Post()
  @HttpCode(202)
  start(@ActingOperator() by: Operator): Promise<void> {
    return audited(this.db, by, { action: 'site.backUp' }, () => this.backups.askForOne());
  }
}
