import { Form, Input } from 'antd';
import { clockTime, parseSchedule, spanOf, stateAt, type Schedule } from '../../../../domain/page/schedule';
import { invalid } from '../../../../domain/refusal';
import { ruleOf } from '../../lib/ui/form';
import { TimeZoneSelect } from '../../lib/ui/time-zone-select';
import { Toggle } from '../../lib/ui/toggle';
import { usePage } from '../page/use-page';
import styles from './links.module.css';

interface Props {
  /** Where a new schedule's times are meant. */
  timeZone: string;
  value?: Schedule | null;
  onChange?: (schedule: Schedule | null) => void;
}

function ScheduleField({ timeZone, value, onChange }: Props) {
  const [from, to] = spanOf(value);
  const timezone = value?.timezone ?? timeZone;
  // The API also takes bare dates and offsets, which the inputs do not.
  const shown = (written: string | undefined, instant: number) =>
    written?.length === 16 ? written : Number.isFinite(instant) ? clockTime(instant, timezone) : (written ?? '');
  const current = { start: shown(value?.start, from), end: shown(value?.end, to), timezone };
  const input = (name: 'start' | 'end', label: string) => (
    <label>
      {label}
      <Input
        type="datetime-local"
        max="2999-12-31T23:59"
        value={current[name]}
        onChange={({ target }) => onChange?.({ ...current, [name]: target.value })}
      />
    </label>
  );

  return (
    <>
      <Toggle
        label="Schedule"
        description="Show it only from or until a time."
        isOn={Boolean(value)}
        onChange={(isOn) => onChange?.(isOn ? { timezone } : null)}
      />
      {value && (
        <div className={styles.schedule}>
          {input('start', 'Start')}
          {input('end', 'End')}
          <div>
            <label htmlFor="schedule-zone">Time zone</label>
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
  if (value && !parseSchedule(value))
    throw invalid('schedule_invalid', 'Give a start or an end, each with its date and time');
}

export function ScheduleItem() {
  return (
    <Form.Item name="scheduling" rules={ruleOf(parseChosen)}>
      <ScheduleField timeZone={usePage().page?.timeZone ?? 'UTC'} />
    </Form.Item>
  );
}

export function ScheduleNote({ schedule, now }: { schedule: Schedule; now: number }) {
  const [from, to] = spanOf(schedule);
  const state = stateAt(schedule, now);
  const at = (time: number) =>
    new Date(time).toLocaleString(undefined, {
      timeZone: schedule.timezone,
      year: 'numeric',
      month: 'short',
      day: 'numeric',
      hour: 'numeric',
      minute: '2-digit',
      timeZoneName: 'short',
    });
  if (state === 'showing' && to === Infinity) return null;
  return <p>{state === 'scheduled' ? `Starts ${at(from)}` : `${state === 'expired' ? 'Ended' : 'Ends'} ${at(to)}`}</p>;
}
