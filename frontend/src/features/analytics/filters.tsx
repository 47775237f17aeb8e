import { CloseOutlined, FilterOutlined } from '@ant-design/icons';
import { Button, Checkbox, Select } from 'antd';
import { useState } from 'react';
import { type TrafficReport } from '@domain/api/analytics';
import type { PageView } from '@domain/api/page';
import { msg } from '@domain/messages/report.generated';
import { clockTime, parseMoment } from '@domain/page/schedule';
import { type Device, DEVICES } from '@domain/traffic/dimensions';
import { rich, say, t } from '@frontend/lib/language';
import { useMediaQuery } from '@frontend/lib/use-media-query';
import { usePage } from '../page/use-page';
import styles from './analytics.module.css';
import { filterWords } from './filter-words';
import { linkChoices, type NamedLink } from './link-choices';
import { DateField, PeriodSelect } from './period-select';
import { useReportQuery } from './use-report-query';

const DEVICE_OPTIONS = [
  { value: '', label: t('All devices') },
  ...DEVICES.map((value) => ({ value, label: say(msg.dimensionChoice({ value })) })),
];

/** Those of the page, and any others that the report names. */
function linksToOffer(page?: PageView, { topLinks = [], link }: Partial<TrafficReport> = {}): NamedLink[] {
  const clicked = topLinks.map(({ linkId, title, isDeleted }) => ({
    linkId,
    title: isDeleted ? say(msg.deletedLink({ title })) : title,
  }));
  const byId = new Map<string, NamedLink>();
  for (const each of [...(page ? linkChoices(page) : []), ...clicked, ...(link ? [link] : [])])
    if (!byId.has(each.linkId)) byId.set(each.linkId, each);
  return [...byId.values()];
}

export function Filters({ report }: { report?: TrafficReport }) {
  const { page } = usePage();
  const { query, typedAsOf, change } = useReportQuery();
  const isWide = useMediaQuery('(min-width: 820px)');
  const [isOpen, setOpen] = useState(false);
  const timeZone = page?.timeZone ?? 'UTC';
  const links = linksToOffer(page, report);
  const chips = filterWords(query, report?.link ? [report.link, ...links] : links, timeZone);

  return (
    <>
      <div className={`row ${styles.filters}`} role="group" aria-label={t('Filters')}>
        <div className={styles.period}>
          <PeriodSelect query={query} report={report} onChange={change} />
          {!isWide && (
            <Button
              icon={<FilterOutlined />}
              aria-label={t('More filters')}
              aria-expanded={isOpen}
              onClick={() => setOpen(!isOpen)}
            />
          )}
        </div>
        {query.from && (
          <>
            <DateField label={t('From')} value={query.from} onChange={(from) => change({ from })} />
            <DateField label={t('To')} value={query.to} onChange={(to) => change({ to })} />
          </>
        )}
        {(isWide || isOpen) && (
          <>
            <Select
              aria-label={t('Device')}
              options={DEVICE_OPTIONS}
              value={query.device ?? ('' as Device)}
              onChange={(device) => change({ device })}
            />
            <Select
              aria-label={t('Link')}
              options={[{ linkId: '', title: t('All links') }, ...links].map(({ linkId, title }) => ({
                value: linkId,
                label: title,
              }))}
              value={query.linkId ?? ''}
              onChange={(linkId) => change({ linkId })}
            />
            <DateField
              type="datetime-local"
              label={t('As of')}
              value={typedAsOf ? clockTime(typedAsOf, timeZone) : undefined}
              onChange={(time) => change({ asOf: new Date(parseMoment(time, t('As of'), timeZone)).toISOString() })}
              onClear={() => change({ asOf: undefined })}
            />
            <CompareBox />
          </>
        )}
      </div>
      {chips.length > 0 && (
        <div className={styles.chips} role="group" aria-label={t('Active filters')}>
          {chips.map(({ name, label, value }) => (
            <button
              key={name}
              aria-label={t('Remove {label}: {value}', { label, value })}
              onClick={() => change({ [name]: undefined })}
            >
              <span>{rich('{label}: {value}', { label, value: <bdi>{value}</bdi> })}</span>
              <CloseOutlined aria-hidden />
            </button>
          ))}
        </div>
      )}
    </>
  );
}

function CompareBox() {
  const { query, isComparing, change } = useReportQuery();
  // The address follows a moment after the tap, and the tick must not wait for it.
  const [tick, setTick] = useState({ isOn: isComparing, over: isComparing });
  if (tick.over !== isComparing) setTick({ isOn: isComparing, over: isComparing });
  return (
    <Checkbox
      checked={tick.isOn && query.range !== 'all'}
      disabled={query.range === 'all'}
      onChange={({ target: { checked } }) => {
        setTick({ ...tick, isOn: checked });
        change({ compare: checked ? 'true' : undefined });
      }}
    >
      {t('Compare with period before')}
    </Checkbox>
  );
}
