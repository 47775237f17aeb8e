import { LeftOutlined, RightOutlined } from '@ant-design/icons';
import { Alert, Button, Radio, Skeleton } from 'antd';
import { useState } from 'react';
import type { Edition, TrafficReport } from '@domain/api/analytics';
import type { PageView } from '@domain/api/page';
import { dayAt } from '@domain/page/schedule';
import { addDays } from '@domain/traffic/period';
import { endpoints } from '@frontend/lib/endpoints';
import { formatMoment } from '@frontend/lib/format';
import { rich, t } from '@frontend/lib/language';
import { Dialog } from '@frontend/lib/ui/dialog';
import { LoadError } from '@frontend/lib/ui/load-error';
import styles from './analytics.module.css';
import { viewsAndClicks } from './figure-text';
import { DateField } from './period-select';
import { TableFold } from './section';
import { SeenEdition } from './seen-edition';
import { narrowTable } from './top-links';
import { countedUntil, NO_PERIOD, useReportQuery } from './use-report-query';

const HOUR_MS = 3_600_000;

interface Props {
  date: string;
  onDate: (date: string) => void;
  onClose: () => void;
}

/** The page at the end of one day, with that day's clicks under the filters in force. */
export function PageAsSeen({ date, onDate, onClose }: Props) {
  const { query } = useReportQuery();
  const day = endpoints.useAnalyticsReportQuery({ ...query, ...NO_PERIOD, from: date, to: date });
  const report = day.currentData;
  const until = countedUntil(query);

  function content() {
    if (!report) return <DayNotLoaded {...day} />;
    if (date <= dayAt(until, report.timeZone)) return <Day key={date} report={report} until={until} />;
    const title = query.asOf
      ? t('As of {moment} hides this day. Remove that filter to see it.', {
          moment: formatMoment(until, report.timeZone),
        })
      : t('That day has yet to come.');
    return <Alert type="info" showIcon title={title} />;
  }

  return (
    <Dialog title={t('The Page as Visitors Saw It')} width={440} onClose={onClose}>
      <div className="stack">
        <div className={styles.period}>
          <Button
            icon={<LeftOutlined className={styles.arrow} />}
            aria-label={t('The day before')}
            onClick={() => onDate(addDays(date, -1))}
          />
          <DateField label={t('Day')} value={date} onChange={onDate} />
          <Button
            icon={<RightOutlined className={styles.arrow} />}
            aria-label={t('The day after')}
            onClick={() => onDate(addDays(date, 1))}
          />
        </div>
        {content()}
      </div>
    </Dialog>
  );
}

function DayNotLoaded({ error, refetch }: { error?: unknown; refetch: () => unknown }) {
  if (error) return <LoadError title={t('Failed to load that day')} error={error} onRetry={refetch} />;
  return <Skeleton active style={{ height: 480 }} />;
}

/** Each A/B test adds two editions. Only the last edition can be one without a test. */
function editionName({ variant }: Edition, index: number, all: Edition[]): string {
  if (!variant) return t('Afterwards');
  const letter = variant.toUpperCase();
  return all.length > 3
    ? t('Test {number, number}: {letter}', { number: (index >> 1) + 1, letter })
    : t('Variant {letter}', { letter });
}

function versionText({ version, isPublished }: PageView, isAfterEdits: boolean): string {
  if (isAfterEdits)
    return isPublished
      ? t("This is version {version}, after that day's edits.", { version })
      : t("This is version {version}, after that day's edits, which was not published.", { version });
  return isPublished
    ? t('This is version {version}.', { version })
    : t('This is version {version}, which was not published.', { version });
}

function Day({ report, until }: { report: TrafficReport; until: number }) {
  const { totalViews, totalClicks, series, changes, topLinks, pageVersion, editions = [] } = report;
  const [chosen, setChosen] = useState(0);
  const edition = editions[chosen] ?? { pageVersion, links: [] };
  const endOfDay = Date.parse(series.at(-1)?.start ?? '') + HOUR_MS - 1;
  const moment = Math.min(endOfDay, until, Date.parse(edition.endedAt ?? '') || Infinity);
  // To the minute, as today's moment moves with each render.
  const at = new Date(Math.ceil(moment / 60_000) * 60_000).toISOString();
  const past = endpoints.useHistoryShowQuery({ version: String(edition.pageVersion), at });
  const page = past.currentData;
  const isAfterEdits = changes.length > 0 && edition.pageVersion === pageVersion;
  const totals = <strong>{viewsAndClicks(totalViews, totalClicks)}</strong>;

  return (
    <>
      <p>
        {until < endOfDay ? rich('{totals} that day so far.', { totals }) : rich('{totals} that day.', { totals })}{' '}
        {page &&
          (Date.parse(page.createdAt) > endOfDay
            ? t('The page had not been made yet.')
            : versionText(page, isAfterEdits))}
      </p>
      {editions.length > 1 && (
        <Radio.Group
          aria-label={t('Variant')}
          optionType="button"
          options={editions.map((each, value) => ({ value, label: editionName(each, value, editions) }))}
          value={chosen}
          onChange={({ target }) => setChosen(Number(target.value))}
        />
      )}
      {page && <SeenEdition page={page} edition={edition} moment={Math.max(moment, Date.parse(page.updatedAt))} />}
      {!page && <DayNotLoaded {...past} />}
      {topLinks.length > 0 && <TableFold table={narrowTable('topLinks', report)} />}
    </>
  );
}
