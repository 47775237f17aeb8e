import { CloseOutlined, FilterOutlined } from '@ant-design/icons';
import { Button, Checkbox, Select } from 'antd';
import { useState } from 'react';
import { type Device, DEVICES, type TrafficReport } from '../../../../domain/api/analytics';
import { targetsOf } from '../../../../domain/blocks/block';
import { platformOf } from '../../../../domain/page/platforms';
import { clockTime, parseMoment } from '../../../../domain/page/schedule';
import { capitalized } from '../../../../domain/text';
import { useMediaQuery } from '../../lib/use-media-query';
import { usePage } from '../page/use-page';
import styles from './analytics.module.css';
import { filterWords } from './filter-words';
import { DateField, PeriodSelect } from './period-select';
import { useReportQuery } from './use-report-query';

const DEVICE_OPTIONS = [
  { value: '', label: 'All devices' },
  ...DEVICES.map((value) => ({ value, label: capitalized(value) })),
];

interface Props {
  report?: TrafficReport;
  isComparing: boolean;
  onCompare: (isComparing: boolean) => void;
}

export function Filters({ report, isComparing, onCompare }: Props) {
  const { page } = usePage();
  const { query, change } = useReportQuery();
  const isWide = useMediaQuery('(min-width: 820px)');
  const [isOpen, setOpen] = useState(false);
  const timeZone = page?.timeZone ?? 'UTC';
  const links = [
    ...(page?.blocks.flatMap(targetsOf).map(({ id, title }) => ({ linkId: id, title })) ?? []),
    ...(page?.socialLinks.map(({ id, platform }) => ({ linkId: id, title: platformOf(platform).label })) ?? []),
    ...(report?.topLinks
      .filter((link) => link.isDeleted)
      .map(({ linkId, title }) => ({ linkId, title: `${title} (deleted)` })) ?? []),
  ];
  const chips = filterWords(query, [...(report?.topLinks ?? []), ...links], timeZone);
  const asOf = Date.parse(query.asOf ?? '');

  return (
    <>
      <div className={styles.filters} role="group" aria-label="Filters">
        <div className={styles.period}>
          <PeriodSelect query={query} report={report} onChange={change} />
          {!isWide && (
            <Button
              icon={<FilterOutlined />}
              aria-label="More filters"
              aria-expanded={isOpen}
              onClick={() => setOpen(!isOpen)}
            />
          )}
        </div>
        {query.from && (
          <>
            <DateField label="From" value={query.from} onChange={(from) => change({ from })} />
            <DateField label="To" value={query.to} onChange={(to) => change({ to })} />
          </>
        )}
        {(isWide || isOpen) && (
          <>
            <Select
              aria-label="Device"
              virtual={false}
              options={DEVICE_OPTIONS}
              value={query.device ?? ('' as Device)}
              onChange={(device) => change({ device })}
            />
            <Select
              aria-label="Link"
              virtual={false}
              options={[{ linkId: '', title: 'All links' }, ...links].map(({ linkId, title }) => ({
                value: linkId,
                label: title,
              }))}
              value={query.linkId ?? ''}
              onChange={(linkId) => change({ linkId })}
            />
            <DateField
              type="datetime-local"
              label="As of"
              value={asOf ? clockTime(asOf, timeZone) : undefined}
              onChange={(time) => change({ asOf: new Date(parseMoment(time, 'As of', timeZone)).toISOString() })}
            />
            <Checkbox
              checked={isComparing && query.range !== 'all'}
              disabled={query.range === 'all'}
              onChange={({ target }) => onCompare(target.checked)}
            >
              Compare with period before
            </Checkbox>
          </>
        )}
      </div>
      {chips.length > 0 && (
        <div className={styles.chips} role="group" aria-label="Active filters">
          {chips.map(({ name, label, value }) => (
            <button key={name} aria-label={`Remove ${label}: ${value}`} onClick={() => change({ [name]: undefined })}>
              <span>
                {label}: <bdi>{value}</bdi>
              </span>
              <CloseOutlined aria-hidden />
            </button>
          ))}
        </div>
      )}
    </>
  );
}
