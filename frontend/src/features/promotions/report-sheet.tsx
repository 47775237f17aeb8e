import type { ReactNode } from 'react';
import type { PromotionReport } from '@domain/api/promotions';
import { promotionTables, wordTable } from '@domain/traffic/tables';
import { formatMoment, formatNumber, joinFacts } from '@frontend/lib/format';
import { LANGUAGE, t } from '@frontend/lib/language';
import { useTitle } from '@frontend/lib/use-title';
import { DataTable } from '../analytics/data-table';
import styles from '../client-report/client-report.module.css';
import { SiteMark } from '../client-report/site-mark';

/** `toolbar` is left out of print. */
export function PromotionSheet({ report, toolbar }: { report: PromotionReport; toolbar: ReactNode }) {
  const { name, from, to, visits, clicks, pages } = report;
  useTitle(name);
  const start = from && t('from {time}', { time: formatMoment(from) });
  const end = to && t('until {time}', { time: formatMoment(to) });
  const figures = [
    [t('Clicks'), clicks],
    [t('Visits'), visits],
    [t('Pages'), pages.length],
  ] as const;

  return (
    <div className={styles.desk}>
      <div className={styles.toolbar}>{toolbar}</div>
      <article className={styles.sheet}>
        <SiteMark />
        <div>
          <h1 dir="auto">{name}</h1>
          <p className="muted">{start ? joinFacts(start, end) : t('No page has shown it yet.')}</p>
        </div>
        <div className={styles.figures}>
          {figures.map(([label, count]) => (
            <div key={label} role="group" aria-label={label}>
              <span className="muted">{label}</span>
              <strong>{formatNumber(count)}</strong>
            </div>
          ))}
        </div>
        {promotionTables(report)
          .map((table) => wordTable(table, LANGUAGE))
          .filter(({ rows }) => rows.length > 0)
          .map((table) => (
            <section key={table.title} aria-label={table.title}>
              <h2>{table.title}</h2>
              <DataTable table={table} />
            </section>
          ))}
        <footer className="muted">
          {t("Clicks are those on the promotion. Visits are the pages' while it was on them.")}{' '}
          {t("Bots and the page's own team are not counted.")}
        </footer>
      </article>
    </div>
  );
}
