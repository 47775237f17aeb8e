import type { ReactNode } from 'react';
import type { ClientReport } from '@domain/api/analytics';
import { msg } from '@domain/messages/report.generated';
import { dailyCountingNote, headlineFor } from '@domain/traffic/daily-counting';
import type { BreakdownName } from '@domain/traffic/dimensions';
import { figureOf, HEADLINES } from '@domain/traffic/headlines';
import { BRANDING } from '@frontend/lib/branding';
import { withoutScheme, nameOfZone } from '@frontend/lib/format';
import { say, t } from '@frontend/lib/language';
import { useTitle } from '@frontend/lib/use-title';
import { DataTable } from '../analytics/data-table';
import { Change } from '../analytics/figure-cards';
import { filterWords } from '../analytics/filter-words';
import { datesText, monthText, pointLabel } from '../analytics/period-text';
import { narrowTable, TopLinks } from '../analytics/top-links';
import { countedUntil } from '../analytics/use-report-query';
import styles from './client-report.module.css';
import { Lines } from './lines';
import { SiteMark } from './site-mark';

const { views, visitors, clicks, clickRate, duration, bounceRate } = HEADLINES;
const FIGURES = [views, visitors, clicks, clickRate, duration, bounceRate];
const LINKS_SHOWN = 5;
const ROWS_SHOWN = 5;

/** One sheet of paper's worth. `toolbar` is left out of print. */
export function ReportSheet({ page, query, report: whole, sentences, toolbar }: ClientReport & { toolbar: ReactNode }) {
  // Without sentences, the page is younger than the period before. If that is empty too, there is nothing to compare.
  const isNew = !sentences && !whole.previous?.totalViews && !whole.previous?.totalClicks;
  const report = isNew ? { ...whole, previous: null, previousRows: undefined } : whole;
  const { previous, timeZone } = report;
  const period = query.month ? monthText(query.month) : datesText(report);
  useTitle(t('{name}, {period}', { name: page.displayName, period }));
  const filters = filterWords(query, report.link ? [report.link] : [], timeZone);
  const note = dailyCountingNote(report);
  const largest = (name: BreakdownName) => {
    const { title, columns, rows } = narrowTable(name, report);
    return (
      rows.length > 0 && (
        <Part title={title} shown={ROWS_SHOWN} of={rows.length}>
          <DataTable table={{ title, columns, rows: rows.slice(0, ROWS_SHOWN) }} />
        </Part>
      )
    );
  };

  return (
    <main className={styles.desk}>
      <div className={styles.toolbar}>{toolbar}</div>
      <article className={styles.sheet}>
        <SiteMark />
        <header>
          <div>
            <h1 dir="auto">{page.displayName}</h1>
            <a href={page.url} dir="ltr">
              {withoutScheme(page.url)}
            </a>
          </div>
          <div>
            <h2>{period}</h2>
            {previous && (
              <small className="muted">{t('Compared with {period}', { period: datesText(previous) })}</small>
            )}
          </div>
        </header>
        {filters.length > 0 && (
          <p className={styles.filters}>
            {filters.map(({ label, value }) => t('{label}: {value}', { label, value })).join(' · ')}
          </p>
        )}
        <div className={styles.figures}>
          {FIGURES.map((each) => headlineFor(each, report)).map((headline) => (
            <div key={headline.field} role="group" aria-label={say(headline.label)}>
              <span className="muted">{say(headline.label)}</span>
              <strong>{say(figureOf(headline, report))}</strong>
              {previous && <Change headline={headline} report={report} previous={{ ...previous, until: undefined }} />}
            </div>
          ))}
        </div>
        {note && <small className="muted">{say(note)}</small>}
        {sentences && <p>{sentences.join(' ')}</p>}
        <Lines report={report} until={countedUntil(query)} />
        {report.notes?.map((each) => (
          <small key={each.id}>
            {pointLabel({ start: each.day }, 'day', false)}: <bdi>{each.text}</bdi>
          </small>
        ))}
        {report.topLinks.length > 0 && (
          <Part title={t('Top Links')} shown={LINKS_SHOWN} of={report.topLinks.length}>
            <TopLinks report={report} most={LINKS_SHOWN} />
          </Part>
        )}
        <div className={styles.tables}>
          {largest('referrers')}
          {largest('countries')}
          {largest('devices')}
          {largest('visitorTypes')}
        </div>
        <footer className="muted">
          {[
            page.isSample && t('A sample page, with invented visits.'),
            t('Days are in {zone} time.', { zone: nameOfZone(timeZone) }),
            t("Bots and the page's own team are not counted."),
            report.leftOut && say(msg.leftOut(report.leftOut)),
            !BRANDING.name && t('Made with Linkfold.'),
          ]
            .filter(Boolean)
            .join(' ')}
        </footer>
      </article>
    </main>
  );
}

function Part({ title, shown, of, children }: { title: string; shown: number; of: number; children: ReactNode }) {
  return (
    <section aria-label={title}>
      <h3>
        {title}{' '}
        {of > shown && (
          <small className="muted">{t('{count, number} of {total, number}', { count: shown, total: of })}</small>
        )}
      </h3>
      {children}
    </section>
  );
}
