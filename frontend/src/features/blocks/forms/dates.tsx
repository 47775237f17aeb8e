import { CalendarOutlined, DeleteOutlined, PlusOutlined } from '@ant-design/icons';
import { Button, Input, type InputProps, Select } from 'antd';
import { useId, useRef, useState } from 'react';
import {
  type Appearance,
  DATE_STATUSES,
  type DatesBlock,
  MAX_DATES,
  NEW_DATE,
} from '../../../../../domain/blocks/dates';
import { pageWords } from '../../../../../domain/language/page-words';
import { dayAt } from '../../../../../domain/page/schedule';
import { shorten } from '../../../../../domain/text';
import { VERBATIM } from '../../../lib/ui/form';
import { usePage } from '../../page/use-page';
import { useScheduleClock } from '../../page/use-schedule-clock';
import styles from '../blocks.module.css';
import type { BlockForm } from './block-form';
import { Field, Pair, TextField } from './fields';

const STATUSES = DATE_STATUSES.map((value) => ({ value, label: pageWords('en')[value] }));

export const datesForm: BlockForm<DatesBlock> = {
  noun: 'Dates',
  blurb: 'Shows or events, with tickets or “sold out”',
  Icon: CalendarOutlined,
  labels: {
    title: 'Title',
    dates: [
      'Dates',
      (dates) => dates.map(({ day, place, status }) => `${day} ${place}: ${pageWords('en')[status]}`).join('\n'),
    ],
  },
  initial: { dates: [NEW_DATE] },
  Fields: () => (
    <>
      <TextField name="title" isOptional autoFocus placeholder="On tour" />
      <Field name="dates" hint="They are sorted for you, and each drops off your page once its day has passed.">
        <DateList />
      </Field>
    </>
  ),
  Summary,
};

function Summary({ block: { dates } }: { block: DatesBlock }) {
  const timeZone = usePage().page?.timeZone ?? 'UTC';
  const today = dayAt(useScheduleClock(dates.map(({ day }) => ({ end: day, timezone: timeZone }))), timeZone);
  const coming = dates.filter(({ day }) => day >= today);
  if (coming.length === 0) return <p>All have passed, so visitors do not see this.</p>;
  return (
    <p>
      {coming.length} to come: {shorten(coming.map(({ place }) => place).join(', '), 60)}
    </p>
  );
}

function DateList({
  id,
  value: dates = [],
  onChange,
}: {
  id?: string;
  value?: Appearance[];
  onChange?: (dates: Appearance[]) => void;
}) {
  const addButton = useRef<HTMLButtonElement>(null);
  const [hasAdded, setAdded] = useState(false);
  function add(): void {
    setAdded(true);
    onChange?.([...dates, NEW_DATE]);
  }
  function remove(index: number): void {
    // The focused button may be about to vanish.
    addButton.current?.focus({ preventScroll: true });
    onChange?.(dates.toSpliced(index, 1));
  }
  return (
    <div id={id} className="stack" style={{ gap: 10 }}>
      {dates.map((date, index) => (
        <DateFields
          key={index}
          name={`Date ${index + 1}`}
          date={date}
          autoFocus={hasAdded}
          onChange={(changes) => onChange?.(dates.with(index, { ...date, ...changes }))}
          onRemove={dates.length > 1 ? () => remove(index) : undefined}
        />
      ))}
      <Button ref={addButton} icon={<PlusOutlined aria-hidden />} disabled={dates.length >= MAX_DATES} onClick={add}>
        Add Another Date
      </Button>
    </div>
  );
}

interface DateProps {
  name: string;
  date: Appearance;
  autoFocus: boolean;
  onChange: (changes: Partial<Appearance>) => void;
  onRemove?: () => void;
}

function DateFields({ name, date, autoFocus, onChange, onRemove }: DateProps) {
  const statusId = useId();
  const input = (field: keyof Appearance, label: string, props: InputProps) => (
    <label>
      {label}
      <Input
        autoComplete="off"
        {...props}
        value={date[field]}
        onChange={({ target }) => onChange({ [field]: target.value })}
      />
    </label>
  );
  return (
    <div className={styles.date} role="group" aria-label={name}>
      <strong>{name}</strong>
      {onRemove && (
        <Button type="text" size="small" icon={<DeleteOutlined />} aria-label={`Remove ${name}`} onClick={onRemove} />
      )}
      <Pair>
        {input('day', 'Day', { type: 'date', max: '2999-12-31', autoFocus })}
        {input('place', 'Place', { placeholder: 'Berlin', dir: 'auto' })}
        {input('url', 'Ticket link', { placeholder: 'Optional', inputMode: 'url', ...VERBATIM })}
        <div>
          <label htmlFor={statusId}>Status</label>
          <Select
            id={statusId}
            virtual={false}
            options={STATUSES}
            value={date.status}
            onChange={(status) => onChange({ status })}
          />
        </div>
        {input('venue', 'Venue', { placeholder: 'Optional', dir: 'auto' })}
        {input('time', 'Time (optional)', { type: 'time' })}
      </Pair>
    </div>
  );
}
