import { IsIn } from 'class-validator';
import { FREQUENCIES, type Frequency } from '@domain/api/report-mail';

export class ReportMailRequest {
  @IsIn(FREQUENCIES) frequency!: Frequency;
}
