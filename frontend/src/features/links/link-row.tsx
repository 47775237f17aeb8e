import { DeleteOutlined, EditOutlined } from '@ant-design/icons';
import { Button, Switch } from 'antd';
import type { ReactNode } from 'react';
import type { LinkView } from '../../../../domain/api/page';
import { isHeading } from '../../../../domain/page/link';
import { stateAt } from '../../../../domain/page/schedule';
import { capitalized } from '../../../../domain/text';
import { plural, withoutScheme } from '../../lib/format';
import { Chip } from '../../lib/ui/layout';
import { useScheduleClock } from '../page/use-schedule-clock';
import styles from './links.module.css';
import { ScheduleNote } from './schedule-field';

interface Props {
  name: string;
  link: Pick<LinkView, 'url' | 'isActive' | 'clicks'> &
    Partial<Pick<LinkView, 'description' | 'type' | 'display' | 'scheduling'>>;
  icon?: ReactNode;
  /** Goes before the Edit button. */
  action?: ReactNode;
  onToggle: (isActive: boolean) => void;
  onEdit: () => void;
  onDelete: () => void;
}

const STATES = {
  showing: ['Visible', 'good'],
  scheduled: ['Scheduled', 'accent'],
  expired: ['Expired', 'neutral'],
  hidden: ['Hidden', 'neutral'],
} as const;

export function LinkRow({ name, link, icon, action, onToggle, onEdit, onDelete }: Props) {
  const { scheduling = null, display = 'button' } = link;
  const now = useScheduleClock([{ scheduling }]);
  const [state, tone] = STATES[link.isActive ? stateAt(scheduling, now) : 'hidden'];
  const kind = isHeading(link) ? 'Heading' : display !== 'button' && capitalized(display);

  return (
    <div className={styles.body}>
      <div className={styles.summary} data-hidden={state !== 'Visible'}>
        {icon}
        <div>
          <div className="row" style={{ rowGap: 0 }}>
            <h3 dir="auto">{name}</h3>
            {kind && <Chip>{kind}</Chip>}
          </div>
          {link.url && (
            <a href={link.url} target="_blank" rel="noopener noreferrer">
              {withoutScheme(link.url)}
            </a>
          )}
          {link.description && <p dir="auto">{link.description}</p>}
          {scheduling && <ScheduleNote schedule={scheduling} now={now} />}
        </div>
      </div>
      <div className={styles.controls}>
        <Switch checked={link.isActive} aria-label={`Show ${name}`} onChange={onToggle} />
        <Chip tone={tone}>{state}</Chip>
        <span className={styles.clicks}>{link.url && plural(link.clicks, 'click')}</span>
        {action}
        <Button type="text" icon={<EditOutlined />} aria-label={`Edit ${name}`} onClick={onEdit} />
        <Button type="text" icon={<DeleteOutlined />} aria-label={`Delete ${name}`} onClick={onDelete} />
      </div>
    </div>
  );
}
