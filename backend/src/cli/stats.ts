import type { ReportQuery, TrafficReport } from '../../../domain/api/analytics';
import { TARGET_ID } from '../../../domain/blocks/parts';
import { invalid } from '../../../domain/refusal';
import { HEADLINES } from '../../../domain/traffic/headlines';
import { TABLE_NAMES, TABLES, type Table } from '../../../domain/traffic/tables';
import { reportAsOf } from '../../../projections/traffic/report-as-of';
import { liveReport } from '../../../projections/traffic/traffic-queries';
import { TimeZones } from '../analytics/time-zones';
import { ReadModels } from '../platform/read-models';
import { eventCount, findPageId, parseMoment } from './arguments';
import type { Job, Outcome } from './job';
import { layOut } from './output';
import { withServices } from './services';

export async function stats(job: Job, username: string, query: ReportQuery, asOf?: string): Promise<Outcome> {
  if (query.linkId !== undefined && !TARGET_ID.test(query.linkId))
    throw invalid('link_invalid', '--link must be the id of a link');
  const pageId = await findPageId(job, username);
  const report = await (asOf === undefined ? current(job, pageId, query) : past(job, pageId, query, asOf));
  return { text: describe(username, report), json: report };
}

/** With no server running, nobody else would project what an import or a crash left waiting. */
function current(job: Job, pageId: string, query: ReportQuery): Promise<TrafficReport> {
  return withServices(job, async (services) => {
    await services.get(ReadModels).catchUp(job.signal);
    await services.get(TimeZones).align(pageId);
    return liveReport(job.db, pageId, query, Date.now());
  });
}

async function past(job: Job, pageId: string, query: ReportQuery, asOf: string): Promise<TrafficReport> {
  const moment = parseMoment(asOf, '--as-of', { dateMeans: 'end' });
  const onEvents = job.progress.step('Replaying', await eventCount(job, pageId, ['traffic']));
  return reportAsOf(job, pageId, query, moment, { signal: job.signal, onEvents });
}

function describe(username: string, report: TrafficReport): string {
  const headlines = Object.values(HEADLINES).map(
    ({ label, format, field }) => `${label.padEnd(22)}${format(report[field])}`,
  );
  const tables = TABLE_NAMES.filter((name) => name !== 'series').map((name) => TABLES[name](report));
  return [
    `${username}, ${report.from} to ${report.to} (${report.timeZone})`,
    headlines.join('\n'),
    ...tables.filter(({ rows }) => rows.length > 0).map(describeTable),
  ].join('\n\n');
}

function describeTable({ columns, rows }: Table): string {
  const shown = rows.map((row) => row.map((cell) => String(cell).slice(0, 48)));
  return layOut([columns.map(({ title }) => title), ...shown], (index) => columns[index]?.kind !== 'text');
}
