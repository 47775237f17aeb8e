import { Form, Input } from 'antd';
import type { SyntheticEvent } from 'react';
import { isRecord } from '@domain/fields';
import { msg } from '@domain/messages/rule.generated';
import { clockTime, parseSchedule, type Schedule, spanOf, stateAt } from '@domain/page/schedule';
import { invalid } from '@domain/refusal';
import { problemWith } from '@frontend/lib/api';
import { formatMoment } from '@frontend/lib/format';
import { t } from '@frontend/lib/language';
import { ruleOf } from '@frontend/lib/ui/form';
import { TimeZoneSelect } from '@frontend/lib/ui/time-zone-select';
import { Toggle } from '@frontend/lib/ui/toggle';
import { usePage } from '../page/use-page';
import styles from './links.module.css';

const HALF_TYPED = '?';

interface Props {
  /** The default for a new schedule. */
  timeZone: string;
  value?: Schedule | null;
  onChange?: (schedule: Schedule | null) => void;
}

interface MomentProps {
  labels: [date: string, time: string];
  /** Like `2025-06-01T18:00`, with either half missing while it is being typed. */
  value: string;
  /** For a date that is given alone. */
  defaultTime: string;
  onChange: (value: string) => void;
}

/** Two inputs, as a single one reads as empty until both its date and its time are filled in. */
export function Moment({ labels, value, defaultTime, onChange }: MomentProps) {
  const [date = '', time = ''] = value.split('T');
  const change = (nextDate: string, nextTime: string) =>
    onChange(nextDate || nextTime ? `${nextDate}T${nextTime}` : '');
  const shown = (half: string) => (half === HALF_TYPED ? '' : half);
  const read = ({ currentTarget: input }: SyntheticEvent<HTMLInputElement>) =>
    input.validity.badInput ? HALF_TYPED : input.value;

  const onDate = (event: SyntheticEvent<HTMLInputElement>) => {
    const next = read(event);
    if (next !== date) change(next, next ? time || defaultTime : '');
  };
  const onTime = (event: SyntheticEvent<HTMLInputElement>) => {
    const next = read(event) || (date && event.type === 'blur' ? defaultTime : '');
    if (next !== time) change(date, next);
  };

  // A half-typed input raises no change event.
  return (
    <>
      <label>
        {labels[0]}
        <Input type="date" max="2999-12-31" value={shown(date)} onChange={onDate} onKeyUp={onDate} onBlur={onDate} />
      </label>
      <label>
        {labels[1]}
        <Input type="time" value={shown(time)} onChange={onTime} onKeyUp={onTime} onBlur={onTime} />
      </label>
    </>
  );
}

function ScheduleField({ timeZone, value, onChange }: Props) {
  const timezone = value?.timezone ?? timeZone;
  // The API also takes bare dates, seconds and offsets, which the inputs do not.
  const shown = (name: 'start' | 'end') => {
    const written = value?.[name] ?? '';
    const moment = { [name]: written, timezone };
    if (!written || problemWith(() => parseSchedule(moment)) || /T\d\d:\d\d$/.test(written)) return written;
    return clockTime(spanOf(moment)[name === 'start' ? 0 : 1], timezone);
  };
  const current = { start: shown('start'), end: shown('end'), timezone };
  const input = (name: 'start' | 'end', labels: MomentProps['labels'], defaultTime: string) => (
    <Moment
      labels={labels}
      value={current[name]}
      defaultTime={defaultTime}
      onChange={(moment) => onChange?.({ ...current, [name]: moment })}
    />
  );

  return (
    <>
      <Toggle
        label={t('Schedule')}
        description={t('Show it only from or until a time.')}
        isOn={Boolean(value)}
        onChange={(isOn) => onChange?.(isOn ? { timezone } : null)}
      />
      {value && (
        <div className={styles.schedule}>
          {input('start', [t('Start date'), t('Start time')], '00:00')}
          {input('end', [t('End date'), t('End time')], '23:59')}
          <div>
            <label htmlFor="schedule-zone">{t('Time zone')}</label>
            <TimeZoneSelect
              id="schedule-zone"
              value={timezone}
              onChange={(zone) => onChange?.({ ...current, timezone: zone })}
            />
          </div>
        </div>
      )}
    </>
  );
}

function parseChosen(value: unknown): void {
  if (!isRecord(value)) return;
  for (const name of ['start', 'end']) {
    if (problemWith(() => parseSchedule({ [name]: value[name], timezone: 'UTC' }))) {
      throw invalid('schedule_invalid', msg.scheduleIncomplete({ part: name }));
    }
  }
  if (!parseSchedule(value)) throw invalid('schedule_invalid', msg.scheduleEmpty());
}

export function ScheduleItem() {
  return (
    <Form.Item name="scheduling" rules={ruleOf(parseChosen)}>
      <ScheduleField timeZone={usePage().page?.timeZone ?? 'UTC'} />
    </Form.Item>
  );
}

export function describeSchedule({ start, end, timezone }: Schedule): string {
  const [from = '', until = ''] = [start, end].map((moment) => moment?.replace('T', ' '));
  const span = !until
    ? t('From {from}', { from })
    : from
      ? t('From {from} until {until}', { from, until })
      : t('Until {until}', { until });
  return `${span} (${timezone})`;
}

export function ScheduleNote({ schedule, now }: { schedule: Schedule; now: number }) {
  const [from, to] = spanOf(schedule);
  const state = stateAt(schedule, now);
  const at = (time: number) => formatMoment(time, schedule.timezone);
  if (state === 'showing' && to === Infinity) return null;
  if (state === 'scheduled') return <p>{t('Starts {time}', { time: at(from) })}</p>;
  return <p>{state === 'expired' ? t('Ended {time}', { time: at(to) }) : t('Ends {time}', { time: at(to) })}</p>;
}
