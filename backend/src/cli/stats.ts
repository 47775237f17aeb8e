import { QueryBus } from '@nestjs/cqrs';
import type { ReportQuery, TrafficReport } from '@domain/api/analytics';
import { TARGET_ID } from '@domain/blocks/parts';
import { word } from '@domain/messages/message';
import { msg } from '@domain/messages/report.generated';
import { invalid } from '@domain/refusal';
import { dailyCountingNote, headlineFor } from '@domain/traffic/daily-counting';
import { COUNTRY_CODE, unknownFiltersText } from '@domain/traffic/filters';
import { figureOf, HEADLINES } from '@domain/traffic/headlines';
import { type Table, TABLE_NAMES, TABLES, wordTable } from '@domain/traffic/tables';
import { ClassifiedEvents } from '../analytics/events/classified-events';
import { GetReport } from '../analytics/get-analytics';
import { parseAsOf } from '../analytics/parse-moment';
import { ReadModels } from '../platform/read-models';
import { writeWhole } from '../platform/write-whole';
import { findPageId } from './arguments';
import type { CommandContext, Outcome } from './command';
import { layOut } from './output';
import { withServices } from './services';

export async function stats(
  context: CommandContext,
  username: string,
  query: ReportQuery,
  parquetPath?: string,
): Promise<Outcome> {
  if (query.linkId !== undefined && !TARGET_ID.test(query.linkId))
    throw invalid('link_invalid', msg.linkOptionInvalid());
  if (query.country !== undefined && !COUNTRY_CODE.test(query.country))
    throw invalid('country_invalid', msg.countryOptionInvalid());
  if (query.asOf !== undefined) parseAsOf(query.asOf, '--as-of');

  const pageId = await findPageId(context, username);
  return withServices(context, async ({ services }) => {
    // With no server running, nobody else would project what an import or a crash left waiting.
    await services.get(ReadModels).catchUp(context.signal);
    if (parquetPath) {
      await writeWhole(parquetPath, await services.get(ClassifiedEvents).parquet(pageId, query));
      return { text: `Saved ${parquetPath}.`, json: { path: parquetPath } };
    }
    const report = await services.get(QueryBus).execute(new GetReport(pageId, query, 'en'));
    return { text: describe(username, query, report), json: report };
  });
}

function describe(username: string, query: ReportQuery, report: TrafficReport): string {
  const headlines = Object.values(HEADLINES).map((headline) => {
    const figure = headline.unit === 'count' ? report[headline.field] : word(figureOf(headline, report), 'en');
    return `${word(headlineFor(headline, report).label, 'en').padEnd(21)} ${figure}`;
  });
  const note = dailyCountingNote(report);
  const names = TABLE_NAMES.filter((name) => !['totals', 'series', 'weekHours'].includes(name));
  const tables = names.map((name) => wordTable(TABLES[name](report), 'en'));
  return [
    `${username}, ${report.from} to ${report.to} (${report.timeZone})`,
    ...(report.unknownFilters ? [unknownFiltersText(query, report.unknownFilters, 'en')] : []),
    headlines.join('\n'),
    ...(note ? [word(note, 'en')] : []),
    ...(report.leftOut ? [word(msg.leftOut(report.leftOut), 'en')] : []),
    ...tables.filter(({ rows }) => rows.length > 0).map(describeTable),
  ].join('\n\n');
}

function describeTable({ columns, rows }: Table): string {
  const shown = rows.map((row) => row.map((cell) => String(cell).slice(0, 48)));
  return layOut([columns.map(({ title }) => title), ...shown], (index) => columns[index]?.kind !== 'text');
}
