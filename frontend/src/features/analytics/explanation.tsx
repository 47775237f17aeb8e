import { InfoCircleOutlined } from '@ant-design/icons';
import { Tooltip } from 'antd';
import { t } from '@frontend/lib/language';
import styles from './analytics.module.css';

export function Explanation({ of, text }: { of: string; text: string }) {
  return (
    <Tooltip title={text} trigger={['hover', 'focus']}>
      <button className={styles.explain} aria-label={t('About {title}', { title: of })}>
        <InfoCircleOutlined aria-hidden />
      </button>
    </Tooltip>
  );
}
