import type { Appearance, DatesBlock } from '@domain/blocks/kinds/dates';
import { calendarId, partId } from '@domain/blocks/parts';
import { asTyped } from '../as-typed';
import { destination } from '../attributes';
import type { BlockProps, Look } from '../context';
import { formatDate } from '../format-date';
import { OutlineIcon } from '../icons';
import { CARD_CSS, Details, HEADING_CSS, PILL_CSS, Title } from './shared';

const SHOWN_AT_FIRST = 6;
/** Nearer than this, a day and a month can mean only one date. */
const NEEDS_YEAR_MS = 300 * 24 * 60 * 60_000;

const DATES_CSS = `
.lf .lf-card.lf-dates { padding-block: 2px; }
.lf .lf-dates h2 { margin: 10px 0 4px; }
.lf .lf-dates li { display: flex; align-items: center; gap: 10px; min-height: 45px; padding-block: 4px; }
.lf .lf-dates :is(li + li, details) { border-top: 1px solid var(--soft); }
.lf .lf-dates time { flex: none; min-width: 34px; font-size: 11px; line-height: 1.1; text-align: center; text-transform: uppercase; }
.lf .lf-dates time b { display: block; font-size: 18px; }
.lf .lf-dates p { display: grid; flex: 1; justify-items: start; font-size: 15px; font-weight: 700; line-height: 1.2; hyphens: auto; }
.lf .lf-dates .lf-description { font-size: 12.5px; }
.lf .lf-dates [data-status=cancelled] p { text-decoration: line-through; }
.lf .lf-dates em { padding: 5px 9px; border: 1px dashed; border-radius: var(--radius); font-size: 12px; font-style: normal; white-space: nowrap; }
.lf .lf-calendar { display: grid; flex: none; place-items: center; width: 32px; height: 36px; margin-inline: -6px; font-size: 18px; }
.lf .lf-dates summary { padding: 12px 0; font-size: 14px; font-weight: 700; cursor: pointer; }`;

export const datesLook: Look<DatesBlock> = {
  View: DatesView,
  styles: [[HEADING_CSS], [CARD_CSS], [PILL_CSS], [DATES_CSS]],
};

function DatesView({ block, page }: BlockProps<DatesBlock>) {
  const rows = block.dates.map((date) => <Row key={date.id} block={block} date={date} page={page} />);
  // Folding one row away would save no room.
  const later = rows.length > SHOWN_AT_FIRST + 1 ? rows.splice(SHOWN_AT_FIRST) : undefined;
  return (
    <li className="lf-card lf-dates">
      <Title text={block.title} />
      <ul>{rows}</ul>
      {later && (
        <details data-keep={block.id}>
          <summary>{page.words.moreDates}</summary>
          <ul>{later}</ul>
        </details>
      )}
    </li>
  );
}

function Row({ block, date, page: { view, words, root, now } }: BlockProps<DatesBlock> & { date: Appearance }) {
  const { id, day, time, place, venue, url, status } = date;
  const moment = Date.parse(`${day}T${time || '00:00'}Z`);
  const show = (options: Intl.DateTimeFormatOptions) => formatDate(view.language, options, moment);
  const details = [
    ...(moment - now > NEEDS_YEAR_MS ? [show({ year: 'numeric' })] : []),
    ...(time ? [show({ timeStyle: 'short' })] : []),
  ];
  const which = `${place}, ${show({ month: 'long', day: 'numeric' })}`;
  const isLinked = url && status !== 'soldOut' && status !== 'cancelled';

  return (
    <li data-status={status}>
      <time dateTime={day}>
        {show({ month: 'short' })} <b>{show({ day: 'numeric' })}</b>
      </time>
      <p>
        <bdi {...asTyped(place)} /> <Details ours={details} theirs={venue} />
      </p>
      {isLinked ? (
        <a
          className="lf-pill"
          {...destination({ id: partId(block, id), url })}
          aria-label={`${words[status]}: ${which}`}
        >
          {words[status]}
        </a>
      ) : (
        status !== 'onSale' && <em>{words[status]}</em>
      )}
      {status === 'cancelled' ? (
        <i className="lf-calendar" />
      ) : (
        <a
          className="lf-calendar"
          href={`${root}/dates/${block.id}/${id}.ics`}
          data-link={calendarId(block, date)}
          aria-label={`${words.addToCalendar}: ${which}`}
        >
          <OutlineIcon name="calendar" />
        </a>
      )}
    </li>
  );
}
