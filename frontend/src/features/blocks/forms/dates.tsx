import { CalendarOutlined, DeleteOutlined, PlusOutlined } from '@ant-design/icons';
import { Button, Form, Input, type InputProps, Select } from 'antd';
import { type ReactNode, useRef, useState } from 'react';
import {
  type Appearance,
  DATE_RULES,
  DATE_STATUSES,
  isBlankDate,
  LAST_TIME_ZONE,
  type DatesBlock,
  MAX_DATES,
  NEW_DATE,
} from '@domain/blocks/kinds/dates';
import { isSame } from '@domain/changes';
import { pageWords } from '@domain/messages/page-words.generated';
import { dayAt } from '@domain/page/schedule';
import { shorten } from '@domain/text';
import { useScheduleClock } from '@frontend/features/page/use-schedule-clock';
import { problemWith } from '@frontend/lib/api';
import { LANGUAGE, t } from '@frontend/lib/language';
import { checkWith } from '@frontend/lib/ui/form';
import { VERBATIM } from '@frontend/lib/ui/verbatim';
import styles from '../blocks.module.css';
import type { BlockForm } from './block-form';
import { Pair, TextField } from './fields';

const STATUSES = DATE_STATUSES.map((value) => ({ value, label: pageWords(LANGUAGE)[value] }));

export const datesForm: BlockForm<DatesBlock> = {
  noun: t('Dates'),
  blurb: t('Shows or events, with tickets or “sold out”'),
  Icon: CalendarOutlined,
  labels: {
    title: t('Title'),
    dates: [
      t('Dates'),
      (dates) => dates.map(({ day, place, status }) => `${day} ${place}: ${pageWords(LANGUAGE)[status]}`).join('\n'),
    ],
  },
  initial: { dates: [NEW_DATE] },
  Fields: ({ block }) => (
    <>
      <TextField name="title" isOptional autoFocus placeholder={t('On tour')} />
      <Form.Item
        label={t('Dates')}
        extra={t('They are sorted for you, and each drops off your page once its day has passed.')}
      >
        <DateList block={block} />
      </Form.Item>
    </>
  ),
  Summary,
};

function Summary({ block: { dates } }: { block: DatesBlock }) {
  const today = dayAt(
    useScheduleClock(dates.map(({ day }) => ({ end: day, timezone: LAST_TIME_ZONE }))),
    LAST_TIME_ZONE,
  );
  const coming = dates.filter(({ day }) => day >= today);
  if (coming.length === 0) return <p>{t('All have passed, so visitors do not see this.')}</p>;
  return (
    <p>
      {t('{count, number} to come: {places}', {
        count: coming.length,
        places: shorten(coming.map(({ place }) => place).join(', '), 60),
      })}
    </p>
  );
}

function DateList({ block }: { block?: DatesBlock }) {
  const addButton = useRef<HTMLButtonElement>(null);
  const [hasAdded, setAdded] = useState(false);
  return (
    <Form.List name="dates">
      {(rows, { add, remove }) => (
        <div className="stack" style={{ gap: 10 }}>
          {rows.map(({ key, name: index }) => (
            <DateFields
              key={key}
              index={index}
              stored={block?.dates}
              autoFocus={hasAdded}
              onRemove={
                rows.length > 1
                  ? () => {
                      // The focused button is about to vanish.
                      addButton.current?.focus({ preventScroll: true });
                      remove(index);
                    }
                  : undefined
              }
            />
          ))}
          <Button
            ref={addButton}
            icon={<PlusOutlined aria-hidden />}
            disabled={rows.length >= MAX_DATES}
            onClick={() => {
              setAdded(true);
              add(NEW_DATE);
            }}
          >
            {t('Add Another Date')}
          </Button>
        </div>
      )}
    </Form.List>
  );
}

/** By the server's own rule. As there, a stored list stays valid, and a blank date is ignored unless all are. */
function problemIn(dates: Appearance[], index: number, field: keyof Appearance, stored?: Appearance[]) {
  const date = dates[index];
  if (!date || isSame(dates, stored)) return undefined;
  if (isBlankDate(date) && (index > 0 || !dates.every(isBlankDate))) return undefined;
  return problemWith(() => DATE_RULES[field](date[field], field));
}

interface DateProps {
  index: number;
  stored?: Appearance[];
  autoFocus: boolean;
  onRemove?: () => void;
}

function DateFields({ index, stored, autoFocus, onRemove }: DateProps) {
  const form = Form.useFormInstance();
  const name = t('Date {number}', { number: index + 1 });
  function field(key: keyof Appearance, label: string, control: ReactNode) {
    const rules = checkWith(() => problemIn(form.getFieldValue('dates') as Appearance[], index, key, stored));
    return (
      <Form.Item name={[index, key]} label={label} rules={rules}>
        {control}
      </Form.Item>
    );
  }
  const input = (key: keyof Appearance, label: string, props: InputProps) =>
    field(key, label, <Input autoComplete="off" {...props} />);
  return (
    <div className={styles.date} role="group" aria-label={name}>
      <strong>{name}</strong>
      {onRemove && (
        <Button
          type="text"
          size="small"
          icon={<DeleteOutlined />}
          aria-label={t('Remove {name}', { name })}
          onClick={onRemove}
        />
      )}
      <Pair>
        {input('day', t('Day'), { type: 'date', max: '2999-12-31', autoFocus })}
        {input('place', t('Place'), { placeholder: t('Berlin'), dir: 'auto' })}
        {input('url', t('Ticket link'), { placeholder: t('Optional'), inputMode: 'url', ...VERBATIM })}
        {field('status', t('Status'), <Select options={STATUSES} />)}
        {input('venue', t('Venue'), { placeholder: t('Optional'), dir: 'auto' })}
        {input('time', t('Time (optional)'), { type: 'time' })}
      </Pair>
    </div>
  );
}
