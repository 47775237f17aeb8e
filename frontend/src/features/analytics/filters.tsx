import { Checkbox, Input, Select } from 'antd';
import { useState } from 'react';
import type { Device, RangeName, ReportQuery, TrafficReport } from '../../../../domain/api/analytics';
import { targetsOf } from '../../../../domain/blocks/block';
import { platformOf } from '../../../../domain/page/platforms';
import { usePage } from '../page/use-page';
import styles from './analytics.module.css';

const RANGE_LABELS: Record<RangeName | 'custom', string> = {
  today: 'Today',
  week: 'Last 7 days',
  month: 'Last 30 days',
  quarter: 'Last 90 days',
  year: 'Last 365 days',
  all: 'All time',
  custom: 'Custom range',
};
const DEVICE_LABELS: Record<Device | '', string> = {
  '': 'All devices',
  mobile: 'Mobile',
  tablet: 'Tablet',
  desktop: 'Desktop',
};

const optionsOf = (labels: Iterable<[string, string]>) => [...labels].map(([value, label]) => ({ value, label }));

interface Props {
  query: ReportQuery;
  report?: TrafficReport;
  isComparing: boolean;
  onChange: (changes: ReportQuery) => void;
  onCompare: (isComparing: boolean) => void;
}

export function Filters({ query, report, isComparing, onChange, onCompare }: Props) {
  const { page } = usePage();
  const linkLabels = new Map([
    ['', 'All links'],
    ...(page?.blocks.flatMap(targetsOf).map(({ id, title }) => [id, title] as const) ?? []),
    ...(page?.socialLinks.map((link) => [link.id, platformOf(link.platform).label] as const) ?? []),
    ...(report?.topLinks
      .filter((link) => link.isDeleted)
      .map((link) => [link.linkId, `${link.title} (deleted)`] as const) ?? []),
  ]);

  function chooseRange(range: RangeName | 'custom'): void {
    if (range !== 'custom') return onChange({ range, from: undefined, to: undefined });
    const today = new Date().toISOString().slice(0, 10);
    onChange({ range: undefined, from: report?.from ?? today, to: report?.to ?? today });
  }

  return (
    <div className={styles.filters} role="group" aria-label="Filters">
      <Select
        aria-label="Period"
        virtual={false}
        listHeight={400}
        options={optionsOf(Object.entries(RANGE_LABELS))}
        value={query.range ?? 'custom'}
        onChange={chooseRange}
      />
      <Select
        aria-label="Device"
        virtual={false}
        options={optionsOf(Object.entries(DEVICE_LABELS))}
        value={query.device ?? ('' as Device)}
        onChange={(device) => onChange({ device })}
      />
      {query.from && (
        <>
          <DateField label="From" value={query.from} onChange={(from) => onChange({ from })} />
          <DateField label="To" value={query.to} onChange={(to) => onChange({ to })} />
        </>
      )}
      <Select
        aria-label="Link"
        virtual={false}
        options={optionsOf(linkLabels)}
        value={query.linkId ?? ''}
        onChange={(linkId) => onChange({ linkId })}
      />
      <Checkbox
        checked={isComparing && query.range !== 'all'}
        disabled={query.range === 'all'}
        onChange={({ target }) => onCompare(target.checked)}
      >
        Compare with period before
      </Checkbox>
    </div>
  );
}

function DateField({ label, value, onChange }: { label: string; value?: string; onChange: (date: string) => void }) {
  // While a year is being typed, the field passes through dates such as 0002.
  const [typed, setTyped] = useState(value);
  return (
    <Input
      type="date"
      aria-label={label}
      min="2000-01-01"
      max="2999-12-31"
      value={typed}
      onChange={({ target }) => {
        setTyped(target.value);
        if (target.value && target.validity.valid) onChange(target.value);
      }}
    />
  );
}
