import { type CSSProperties, useState } from 'react';
import type { WeekHours } from '@domain/api/analytics';
import { hourText } from '@domain/traffic/tables';
import { LOCALE, t } from '@frontend/lib/language';
import styles from './analytics.module.css';

const LABELLED_HOURS = [0, 6, 12, 18];

type WeekInfo = { firstDay: number };
// Browsers have a method, an older property, or neither.
const locale: Intl.Locale & { getWeekInfo?: () => WeekInfo; weekInfo?: WeekInfo } = new Intl.Locale(LOCALE);
const firstDay = (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1;
/** The report's rows, of which Monday is 0, in the order of the reader's week. */
const DAYS = Array.from({ length: 7 }, (_, place) => (firstDay - 1 + place) % 7);

const weekday = new Intl.DateTimeFormat(LOCALE, { weekday: 'short', timeZone: 'UTC' });
// 2024 began on a Monday.
const dayName = (day: number) => weekday.format(Date.UTC(2024, 0, 1 + day));

/** Views by weekday and hour. Tapping a cell gives its figures. */
export function WeekHoursChart({ weekHours: { views, clicks } }: { weekHours: WeekHours }) {
  const cells = views.flat();
  const most = Math.max(...cells);
  const [tapped, setTapped] = useState<number>();
  const shown = tapped ?? cells.indexOf(most);
  const figures = {
    day: Math.floor(shown / 24) + 1,
    time: hourText(shown % 24),
    views: cells[shown] ?? 0,
    clicks: clicks.flat()[shown] ?? 0,
  };
  const sentence = t(
    '{day, select, 1 {Mondays} 2 {Tuesdays} 3 {Wednesdays} 4 {Thursdays} 5 {Fridays} 6 {Saturdays} other {Sundays}} at {time}, with {views, plural, one {# view} other {# views}} and {clicks, plural, one {# click} other {# clicks}}.',
    figures,
  );

  return (
    <>
      <div className={styles.week} role="img" aria-label={t('Views by weekday and hour')}>
        {DAYS.flatMap((day) => [
          <span key={`day-${day}`}>{dayName(day)}</span>,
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
      <p aria-live="polite">{tapped === undefined ? t('Busiest: {sentence}', { sentence }) : sentence}</p>
    </>
  );
}
