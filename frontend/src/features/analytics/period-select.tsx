import { Button, Input, Select } from 'antd';
import { useState } from 'react';
import type { RangeName, ReportQuery, TrafficReport } from '@domain/api/analytics';
import { dayAt } from '@domain/page/schedule';
import { monthOf } from '@domain/traffic/period';
import { t } from '@frontend/lib/language';
import { usePage } from '../page/use-page';
import { monthName, monthText } from './period-text';
import { NO_PERIOD } from './use-report-query';

const RANGE_LABELS: Record<RangeName | 'custom', string> = {
  today: t('Today'),
  week: t('Last 7 days'),
  month: t('Last 30 days'),
  quarter: t('Last 90 days'),
  year: t('Last 365 days'),
  thisMonth: t('This month'),
  lastMonth: t('Last month'),
  all: t('All time'),
  custom: t('Custom range'),
};
const FEWEST_MONTHS = 12;

interface Props {
  query: ReportQuery;
  report?: TrafficReport;
  onChange: (changes: ReportQuery) => void;
}

export function PeriodSelect({ query, report, onChange }: Props) {
  const { page } = usePage();
  const [now] = useState(Date.now);
  const today = dayAt(now, page?.timeZone ?? 'UTC');
  const monthAt = (monthsAgo: number) => monthOf(today, -monthsAgo).from.slice(0, 7);
  const months: string[] = [];
  while (months.length < FEWEST_MONTHS || monthAt(months.length) >= (page?.createdAt ?? today).slice(0, 7))
    months.push(monthAt(months.length));
  if (query.month && /^2\d{3}-(0[1-9]|1[0-2])$/.test(query.month) && !months.includes(query.month))
    months.push(query.month);

  function choose(value: string): void {
    if (value === 'custom') return onChange({ ...NO_PERIOD, from: report?.from ?? today, to: report?.to ?? today });
    onChange({ ...NO_PERIOD, ...(months.includes(value) ? { month: value } : { range: value as RangeName }) });
  }

  return (
    <>
      <Select
        aria-label={t('Period')}
        listHeight={400}
        options={[
          ...Object.entries(RANGE_LABELS).map(([value, label]) => ({ value, label })),
          ...months.map((value) => ({ value, label: monthText(value) })),
        ]}
        value={query.range ?? query.month ?? 'custom'}
        onChange={choose}
      />
      {query.range === 'month' && <Button onClick={() => choose(monthAt(1))}>{monthName(monthAt(1))}</Button>}
    </>
  );
}

interface DateProps {
  label: string;
  value?: string;
  type?: 'date' | 'datetime-local';
  onChange: (date: string) => void;
  /** For a field that may be empty. */
  onClear?: () => void;
}

export function DateField({ label, value, onChange, onClear, type = 'date' }: DateProps) {
  // While a year is being typed, the field passes through dates such as 0002.
  const [typed, setTyped] = useState({ text: value, over: value });
  // Forgotten once the value has moved on, or Back to that value would show the text again.
  if (typed.over !== value) setTyped({ text: value, over: value });
  const time = type === 'date' ? '' : 'T00:00';
  return (
    <Input
      type={type}
      aria-label={label}
      prefix={<span className="muted">{label}</span>}
      min={`2000-01-01${time}`}
      max={`2999-12-31${time}`}
      value={typed.text ?? ''}
      onChange={({ target }) => {
        setTyped({ text: target.value, over: value });
        if (target.value && target.validity.valid) onChange(target.value);
        else if (!target.value && value) onClear?.();
      }}
    />
  );
}
