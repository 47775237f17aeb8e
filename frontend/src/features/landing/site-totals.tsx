import { endpoints } from '@frontend/lib/endpoints';
import { formatCount } from '@frontend/lib/format';
import { t } from '@frontend/lib/language';
import styles from './landing.module.css';

const FIGURES = [
  ['pages', t('Published pages')],
  ['links', t('Links on them')],
  ['clicks', t('Clicks counted')],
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
