import { DownOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import styles from './ui.module.css';

interface Props {
  summary: ReactNode;
  isOpen: boolean;
  onToggle: (isOpen: boolean) => void;
  children: ReactNode;
}

/** Only its summary, until it is opened. */
export function Fold({ summary, isOpen, onToggle, children }: Props) {
  return (
    <div className="stack">
      <button type="button" className={styles.fold} aria-expanded={isOpen} onClick={() => onToggle(!isOpen)}>
        <span>{summary}</span>
        <DownOutlined aria-hidden rotate={isOpen ? 180 : 0} />
      </button>
      {isOpen && children}
    </div>
  );
}
