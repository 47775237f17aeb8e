import { IsIn } from 'class-validator';
import { FREQUENCIES, type Frequency, type ReportMailView } from '../../../../domain/api/report-mail';

export class ReportMailRequest {
  @IsIn(FREQUENCIES) frequency!: Frequency;
}

export class ReportMailBody implements ReportMailView {
  frequency!: Frequency;
  nextAt!: string | null;
}
