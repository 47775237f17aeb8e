import { DeleteOutlined, EditOutlined } from '@ant-design/icons';
import { Button, Switch } from 'antd';
import type { ReactNode } from 'react';
import { type PlatformId, platformOf } from '../../../../domain/page/platforms';
import { type Schedule, stateAt } from '../../../../domain/page/schedule';
import { plural, withoutScheme } from '../../lib/format';
import { Chip } from '../../lib/ui/layout';
import { PlatformIcon } from '../../public-page/icons';
import { useScheduleClock } from '../page/use-schedule-clock';
import styles from './links.module.css';
import { ScheduleNote } from './schedule-field';

interface Props {
  name: string;
  item: { isActive: boolean; scheduling?: Schedule | null };
  /** Absent for something that cannot be opened. */
  clicks?: number;
  /** Says what it is, unless it is a plain link. */
  kind?: string;
  icon?: ReactNode;
  /** Stands in for the name in the heading. */
  title?: ReactNode;
  /** Goes before the Edit button. */
  action?: ReactNode;
  onToggle: (isActive: boolean) => void;
  onEdit: () => void;
  onDelete: () => void;
  children?: ReactNode;
}

const STATES = {
  showing: ['Visible', 'good'],
  scheduled: ['Scheduled', 'accent'],
  expired: ['Expired', 'neutral'],
  hidden: ['Hidden', 'neutral'],
} as const;

export function LinkRow({
  name,
  item,
  clicks,
  kind,
  icon,
  title,
  action,
  onToggle,
  onEdit,
  onDelete,
  children,
}: Props) {
  const { isActive, scheduling = null } = item;
  const now = useScheduleClock(scheduling ? [scheduling] : []);
  const [state, tone] = STATES[isActive ? stateAt(scheduling, now) : 'hidden'];
  return (
    <div className={styles.body}>
      <div className={styles.summary} data-hidden={state !== 'Visible'}>
        {icon}
        <div>
          <div className="row" style={{ rowGap: 0 }}>
            <h3 dir="auto">{title ?? name}</h3>
            {kind && <Chip>{kind}</Chip>}
          </div>
          {children}
          {scheduling && <ScheduleNote schedule={scheduling} now={now} />}
        </div>
      </div>
      <div className={styles.controls}>
        <Switch checked={isActive} aria-label={`Show ${name}`} onChange={onToggle} />
        <Chip tone={tone}>{state}</Chip>
        <span className={styles.clicks}>{clicks !== undefined && plural(clicks, 'click')}</span>
        {action}
        <Button type="text" icon={<EditOutlined />} aria-label={`Edit ${name}`} onClick={onEdit} />
        <Button type="text" icon={<DeleteOutlined />} aria-label={`Delete ${name}`} onClick={onDelete} />
      </div>
    </div>
  );
}

export function Destination({ url }: { url: string }) {
  return (
    <a href={url} target="_blank" rel="noopener noreferrer">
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
