import { CopyOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { copyText } from '../copy-text';
import styles from './ui.module.css';

export function Copyable({ label, text }: { label: string; text: string }) {
  return (
    <>
      <pre className={styles.code} role="group" aria-label={label}>
        {text}
      </pre>
      <div>
        <Button icon={<CopyOutlined aria-hidden />} onClick={() => void copyText(label, text)}>
          Copy {label}
        </Button>
      </div>
    </>
  );
}
