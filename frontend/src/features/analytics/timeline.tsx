import { Button } from 'antd';
import { Link } from 'react-router-dom';
import type { Figures, TrafficReport } from '@domain/api/analytics';
import { SCREENS } from '@domain/api/screens';
import { t } from '@frontend/lib/language';
import { useDialog } from '@frontend/lib/use-dialog';
import styles from './analytics.module.css';
import { Chart } from './chart';
import { EDITS, timelineOption } from './chart-options';
import { viewsAndClicks } from './figure-text';
import { NotesFold } from './notes';
import { PageAsSeen } from './page-as-seen';
import { periodText, pointLabel } from './period-text';
import { Section, TableFold } from './section';
import { countedUntil, useReportQuery } from './use-report-query';
import { Sentences, useExplanation, WhyFold } from './why';

/** The main chart, with the edits on it and the way to the page as it was. */
export function Timeline({ report, previous }: { report: TrafficReport; previous?: Figures }) {
  const { changes, interval, totalViews, totalClicks } = report;
  const { query } = useReportQuery();
  const explanation = useExplanation(query);
  const seen = useDialog<string>();
  const openAt = (start?: string) => start && seen.open(start.slice(0, 10));
  const description = t('{totals}, {period}', {
    totals: viewsAndClicks(totalViews, totalClicks),
    period: periodText(report),
  });

  return (
    <Section name="series" report={report} description={description}>
      {(table) => (
        <>
          {explanation?.isComparable && <Sentences {...explanation} />}
          <Chart
            label={t('Chart of views and clicks over time')}
            option={timelineOption(report, countedUntil(query), previous)}
            height="clamp(220px, 30vw, 300px)"
            onTap={(series, index) => series === EDITS && openAt(changes[index]?.start)}
          />
          <div className={styles.folds}>
            <WhyFold query={query} report={report} />
            <Button type="link" onClick={() => openAt(report.to)}>
              {t('See the page as visitors saw it')}
            </Button>
            <TableFold table={table} />
            <NotesFold report={report} />
            {changes.length > 0 && (
              <details>
                <summary>{t('Show your edits in this period')}</summary>
                <ul>
                  {changes.toReversed().map(({ start, count, summaries }) => (
                    <li key={start}>
                      <Button type="link" onClick={() => openAt(start)}>
                        {pointLabel({ start }, interval, false)}
                      </Button>
                      :{' '}
                      {count > summaries.length
                        ? t('{edits}; and {count, number} more', {
                            edits: summaries.join('; '),
                            count: count - summaries.length,
                          })
                        : summaries.join('; ')}
                    </li>
                  ))}
                </ul>
                <Link to={SCREENS.history}>{t('Open History')}</Link>
              </details>
            )}
          </div>
          {seen.subject && <PageAsSeen date={seen.subject} onDate={seen.open} onClose={seen.close} />}
        </>
      )}
    </Section>
  );
}
