import { LeftOutlined, RightOutlined } from '@ant-design/icons';
import { Button, Skeleton } from 'antd';
import { useEffect, useRef } from 'react';
import type { TopLink, TrafficReport } from '../../../../domain/api/analytics';
import type { PageView } from '../../../../domain/api/page';
import { targetIdsOf, visibleContent } from '../../../../domain/page/public-view';
import { counted } from '../../../../domain/text';
import { addDays } from '../../../../domain/traffic/period';
import { reasonFor } from '../../lib/api';
import { Dialog } from '../../lib/ui/dialog';
import { LoadError } from '../../lib/ui/load-error';
import { historyApi } from '../history/history-api';
import { PhonePreview } from '../preview/page-preview';
import { analyticsApi } from './analytics-api';
import styles from './analytics.module.css';
import { DateField } from './period-select';
import { TableFold } from './section';
import { linksTable } from './top-links';
import { NO_PERIOD, useReportQuery } from './use-report-query';

interface Props {
  date: string;
  onDate: (date: string) => void;
  onClose: () => void;
}

/** The page at the end of one day, with that day's clicks under the filters in force. */
export function PageAsSeen({ date, onDate, onClose }: Props) {
  const { query } = useReportQuery();
  const day = analyticsApi.useReportQuery({ ...query, ...NO_PERIOD, from: date, to: date });
  const report = day.currentData;
  const past = historyApi.usePastPageQuery({ version: report?.pageVersion ?? 0, draft: false }, { skip: !report });
  const error = day.error ?? past.error;

  return (
    <Dialog title="The Page as Visitors Saw It" width={440} style={{ top: 16 }} onClose={onClose}>
      <div className="stack">
        <div className={styles.period}>
          <Button icon={<LeftOutlined />} aria-label="The day before" onClick={() => onDate(addDays(date, -1))} />
          <DateField label="Day" value={date} onChange={onDate} />
          <Button icon={<RightOutlined />} aria-label="The day after" onClick={() => onDate(addDays(date, 1))} />
        </div>
        {error && (
          <LoadError
            title="Failed to load that day"
            description={reasonFor(error)}
            onRetry={day.error ? day.refetch : past.refetch}
          />
        )}
        {report && past.currentData ? (
          <Seen report={report} page={past.currentData} />
        ) : (
          !error && <Skeleton active style={{ height: 480 }} />
        )}
      </div>
    </Dialog>
  );
}

function Seen({ report, page }: { report: TrafficReport; page: PageView }) {
  const box = useRef<HTMLDivElement>(null);
  const { topLinks, totalViews, totalClicks, series, changes } = report;
  const lastHour = Date.parse(series.at(-1)?.start ?? page.updatedAt);
  const view = visibleContent(page, Math.max(lastHour, Date.parse(page.updatedAt)));
  const shownIds = targetIdsOf(view.blocks, view.socialLinks);
  const gone = topLinks.filter(({ linkId }) => !shownIds.has(linkId));

  useEffect(() => {
    // The page's own markup names what was clicked, and a text block's arrives late.
    const draw = () => box.current && drawClicks(box.current, topLinks);
    const observer = new MutationObserver(draw);
    if (box.current) observer.observe(box.current, { childList: true, subtree: true });
    draw();
    return () => observer.disconnect();
  }, [topLinks, page]);

  return (
    <>
      <p>
        <strong>
          {counted(totalViews, 'view')} and {counted(totalClicks, 'click')}
        </strong>{' '}
        that day.{' '}
        {Date.parse(page.createdAt) > lastHour + 3_600_000
          ? 'The page had not been made yet.'
          : `This is version ${page.version}${changes.length > 0 ? ", after that day's edits" : ''}${page.isPublished ? '' : ', which was not published'}.`}
      </p>
      <div ref={box} className={styles.seen}>
        <PhonePreview
          view={view}
          height={Math.max(320, Math.min(600, innerHeight - 290))}
          label={`Version ${page.version}`}
        />
      </div>
      {gone.length > 0 && (
        <small className="muted">
          No longer on the page by then: {gone.map(({ title, clicks }) => `${title} (${clicks})`).join(', ')}.
        </small>
      )}
      {topLinks.length > 0 && <TableFold table={linksTable(report)} />}
    </>
  );
}

function drawClicks(page: HTMLElement, links: TopLink[]): void {
  for (const list of page.querySelectorAll('details')) list.open = true;
  for (const target of page.querySelectorAll<HTMLElement>('[data-link]'))
    target.dataset.clicks = (links.find(({ linkId }) => linkId === target.dataset.link)?.clicks ?? 0).toLocaleString(
      'en',
    );
}
