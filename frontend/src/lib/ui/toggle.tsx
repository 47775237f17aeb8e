import { Switch } from 'antd';
import { useId } from 'react';
import styles from './ui.module.css';

interface Props {
  label: string;
  description?: string;
  /** In a form, its item gives this and `onChange`. */
  isOn?: boolean;
  disabled?: boolean;
  onChange?: (isOn: boolean) => void;
}

export function Toggle({ label, description, isOn, disabled, onChange }: Props) {
  const id = useId();
  return (
    <div className={styles.toggle}>
      <div>
        <label htmlFor={id}>{label}</label>
        {description && <p className="muted">{description}</p>}
      </div>
      <Switch id={id} checked={isOn} disabled={disabled} onChange={(checked) => onChange?.(checked)} />
    </div>
  );
}
