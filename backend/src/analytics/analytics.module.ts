import { Module } from '@nestjs/common';
import { PagesModule } from '../pages/pages.module';
import { AbTestsController } from './ab-tests/ab-tests.controller';
import { AnalyticsController } from './analytics.controller';
import { AutoSort } from './auto-sort/auto-sort';
import { AutoSortController } from './auto-sort/auto-sort.controller';
import { ClassifiedEvents } from './events/classified-events';
import { EventsController } from './events/events.controller';
import { EditEffects } from './explain/edit-effects';
import { ExplainController } from './explain/explain.controller';
import { GetExplanationHandler } from './explain/get-explanation';
import { GetReportHandler } from './get-analytics';
import { Notes } from './notes/notes';
import { NotesController } from './notes/notes.controller';
import { Recounts } from './recounts';
import { ReportInputs } from './report-inputs';
import { Settling } from './settling';
import { ClientReports } from './sharing/client-reports';
import { SharedReports } from './sharing/shared-reports';
import { SharedReportsController } from './sharing/shared-reports.controller';

@Module({
  imports: [PagesModule],
  controllers: [
    AbTestsController,
    AnalyticsController,
    AutoSortController,
    EventsController,
    ExplainController,
    NotesController,
    SharedReportsController,
  ],
  providers: [
    AutoSort,
    ClassifiedEvents,
    ClientReports,
    EditEffects,
    GetExplanationHandler,
    GetReportHandler,
    Notes,
    Recounts,
    Settling,
    SharedReports,
    ReportInputs,
  ],
})
export class AnalyticsModule {}
