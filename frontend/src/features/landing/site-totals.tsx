import { endpoints } from '@frontend/lib/endpoints';
import { formatCount } from '@frontend/lib/format';
import styles from './landing.module.css';

const FIGURES = [
  ['pages', 'Published pages'],
  ['links', 'Links on them'],
  ['clicks', 'Clicks counted'],
] as const;

export function SiteTotals() {
  const { data } = endpoints.useSiteTotalsQuery();
  return (
    <dl className={styles.totals}>
      {FIGURES.map(([name, label]) => (
        <div key={name}>
          <dt>{label}</dt>
          <dd>{data ? formatCount(data[name]) : '–'}</dd>
        </div>
      ))}
    </dl>
  );
}
