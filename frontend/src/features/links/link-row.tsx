import { DeleteOutlined, EditOutlined } from '@ant-design/icons';
import { Button, Switch } from 'antd';
import type { ReactNode } from 'react';
import { plural, withoutScheme } from '../../lib/format';
import { Chip } from '../../lib/ui/layout';
import styles from './links.module.css';

interface Props {
  name: string;
  link: { url: string; isActive: boolean; clicks: number; description?: string };
  icon?: ReactNode;
  /** Goes before the Edit button. */
  action?: ReactNode;
  onToggle: (isActive: boolean) => void;
  onEdit: () => void;
  onDelete: () => void;
}

export function LinkRow({ name, link, icon, action, onToggle, onEdit, onDelete }: Props) {
  return (
    <div className={styles.body}>
      <div className={styles.summary} data-hidden={!link.isActive}>
        {icon}
        <div>
          <h3 dir="auto">{name}</h3>
          <a href={link.url} target="_blank" rel="noopener noreferrer">
            {withoutScheme(link.url)}
          </a>
          {link.description && <p dir="auto">{link.description}</p>}
        </div>
      </div>
      <div className={styles.controls}>
        <Switch checked={link.isActive} aria-label={`Show ${name}`} onChange={onToggle} />
        <Chip tone={link.isActive ? 'good' : 'neutral'}>{link.isActive ? 'Visible' : 'Hidden'}</Chip>
        <span className={styles.clicks}>{plural(link.clicks, 'click')}</span>
        {action}
        <Button type="text" icon={<EditOutlined />} aria-label={`Edit ${name}`} onClick={onEdit} />
        <Button type="text" icon={<DeleteOutlined />} aria-label={`Delete ${name}`} onClick={onDelete} />
      </div>
    </div>
  );
}
