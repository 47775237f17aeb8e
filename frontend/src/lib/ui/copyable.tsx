import { CopyOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { copyText } from '../copy-text';
import { t } from '../language';
import styles from './ui.module.css';

export function Copyable({ label, text }: { label: string; text: string }) {
  return (
    <>
      <pre className={styles.code} role="group" dir="ltr" aria-label={label}>
        {text}
      </pre>
      <div>
        <Button icon={<CopyOutlined aria-hidden />} onClick={() => void copyText(label, text)}>
          {t('Copy {label}', { label })}
        </Button>
      </div>
    </>
  );
}
