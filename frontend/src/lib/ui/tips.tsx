import { CloseOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { t } from '../language';
import { useDismissed } from '../use-dismissed';
import styles from './ui.module.css';

export function Tips({ title, tips }: { title: string; tips: string[] }) {
  return (
    <Dismissible name={title}>
      <h2>{title}</h2>
      <ul>
        {tips.map((tip) => (
          <li key={tip}>{tip}</li>
        ))}
      </ul>
    </Dismissible>
  );
}

export function Dismissible({ name, children }: { name: string; children: ReactNode }) {
  const [isDismissed, dismiss] = useDismissed(name);
  if (isDismissed) return null;
  return (
    <section className={styles.tips}>
      <div>{children}</div>
      <Button type="text" icon={<CloseOutlined />} aria-label={t('Dismiss {name}', { name })} onClick={dismiss} />
    </section>
  );
}
