import { type CSSProperties, useState } from 'react';
import type { WeekHours } from '@domain/api/analytics';
import { counted } from '@domain/text';
import { hourText, WEEKDAYS } from '@domain/traffic/tables';
import { say, t } from '@frontend/lib/language';
import styles from './analytics.module.css';

const LABELLED_HOURS = [0, 6, 12, 18];

/** Views by weekday and hour. Tapping a cell gives its figures. */
export function WeekHoursChart({ weekHours: { views, clicks } }: { weekHours: WeekHours }) {
  const days = WEEKDAYS.map((day) => say(day));
  const cells = views.flat();
  const most = Math.max(...cells);
  const [tapped, setTapped] = useState<number>();
  const shown = tapped ?? cells.indexOf(most);
  const when = `${days[Math.floor(shown / 24)]}s at ${hourText(shown % 24)}`;

  return (
    <>
      <div className={styles.week} role="img" aria-label={t('Views by weekday and hour')}>
        {days.flatMap((name, day) => [
          <span key={name}>{name.slice(0, 3)}</span>,
          ...(views[day] ?? []).map((count, hour) => (
            <i
              key={24 * day + hour}
              style={{ '--heat': `${count ? 12 + (88 * count) / most : 0}%` } as CSSProperties}
              data-shown={24 * day + hour === shown}
              onClick={() => setTapped(24 * day + hour)}
            />
          )),
        ])}
        <span />
        {LABELLED_HOURS.map((hour) => (
          <span key={hour} data-hour>
            {hourText(hour)}
          </span>
        ))}
      </div>
      <p aria-live="polite">
        {tapped === undefined ? `Busiest: ${when}` : when}, with {counted(cells[shown] ?? 0, 'view')} and{' '}
        {counted(clicks.flat()[shown] ?? 0, 'click')}.
      </p>
    </>
  );
}
