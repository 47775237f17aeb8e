import { DeleteOutlined, EditOutlined } from '@ant-design/icons';
import { Button, Switch } from 'antd';
import type { ReactNode } from 'react';
import { type PlatformId, platformOf } from '@domain/page/platforms';
import { shortCount, withoutScheme } from '@frontend/lib/format';
import { t } from '@frontend/lib/language';
import { Chip } from '@frontend/lib/ui/layout';
import { PlatformIcon } from '@frontend/public-page/icons';
import { useScheduleClock } from '../page/use-schedule-clock';
import styles from './links.module.css';
import { rowState, type Switchable } from './row-state';
import { ScheduleNote } from './schedule-field';

interface Props {
  name: string;
  item: Switchable;
  /** The group that it is in. */
  group?: Switchable;
  /** Absent for something that cannot be opened. */
  clicks?: number;
  /** Says what it is, unless it is a plain link. */
  kind?: string;
  icon?: ReactNode;
  /** Stands in for the name in the heading. */
  title?: ReactNode;
  /** Goes before the Edit button. */
  action?: ReactNode;
  /** Visitors do not get it, though it is switched on. */
  isWaiting?: boolean;
  onToggle: (isActive: boolean) => void;
  onEdit: () => void;
  onDelete: () => void;
  children?: ReactNode;
}

const STATES = {
  showing: [t('Visible'), 'good'],
  scheduled: [t('Scheduled'), 'accent'],
  waiting: [t('Not set up'), 'accent'],
  expired: [t('Expired'), 'neutral'],
  hidden: [t('Hidden'), 'neutral'],
} as const;

const WITH_GROUP = {
  showing: '',
  scheduled: t('Scheduled with its group'),
  expired: t('Expired with its group'),
  hidden: t('Hidden with its group'),
};

export function LinkRow({
  name,
  item,
  group,
  clicks,
  kind,
  icon,
  title,
  action,
  isWaiting,
  onToggle,
  onEdit,
  onDelete,
  children,
}: Props) {
  const { isActive, scheduling = null } = item;
  const now = useScheduleClock([scheduling ?? [], group?.scheduling ?? []].flat());
  const { state, isByGroup } = rowState(item, group, now);
  const [label, tone] = STATES[isWaiting && state === 'showing' ? 'waiting' : state];
  return (
    <div className={styles.body}>
      <div className={styles.summary} data-hidden={state !== 'showing'}>
        {icon}
        <div>
          <div className="row" style={{ rowGap: 0 }}>
            <h3 dir="auto">{title ?? name}</h3>
            {kind && <Chip>{kind}</Chip>}
          </div>
          {children}
          {scheduling && <ScheduleNote schedule={scheduling} now={now} />}
          {isByGroup && <small className="muted">{WITH_GROUP[state]}</small>}
        </div>
      </div>
      <div className={styles.controls}>
        <Switch checked={isActive} aria-label={t('Show {name}', { name })} onChange={onToggle} />
        <Chip tone={tone}>{label}</Chip>
        <span className={styles.clicks}>
          {clicks !== undefined && t('{count, plural, one {{n} click} other {{n} clicks}}', shortCount(clicks))}
        </span>
        {action}
        <Button type="text" icon={<EditOutlined />} aria-label={t('Edit {name}', { name })} onClick={onEdit} />
        <Button type="text" icon={<DeleteOutlined />} aria-label={t('Delete {name}', { name })} onClick={onDelete} />
      </div>
    </div>
  );
}

export function Destination({ url }: { url: string }) {
  return (
    <a href={url} target="_blank" rel="noopener noreferrer" dir="ltr">
      {withoutScheme(url)}
    </a>
  );
}

export function PlatformTile({ platform }: { platform: PlatformId }) {
  return (
    <span className={styles.platform} style={{ background: platformOf(platform).color }}>
      <PlatformIcon platform={platform} />
    </span>
  );
}
