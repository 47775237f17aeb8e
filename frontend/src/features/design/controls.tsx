import { Segmented, Slider } from 'antd';
import type { ReactNode } from 'react';
import type { NumberRange } from '@domain/fields';
import { capitalized } from '@domain/text';
import styles from './design.module.css';

export function Group({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className={styles.group}>
      <h3>{title}</h3>
      {children}
    </section>
  );
}

interface ChoiceProps<Value> {
  label: string;
  choices: readonly Value[];
  value: Value;
  onChange: (value: Value) => void;
}

export function Choice<Value extends string>({ label, choices, value, onChange }: ChoiceProps<Value>) {
  const options = choices.map((choice) => ({ value: choice, label: capitalized(choice) }));
  return (
    <div className={styles.field}>
      <span>{label}</span>
      <Segmented<Value> block aria-label={label} options={options} value={value} onChange={onChange} />
    </div>
  );
}

interface RangeProps {
  label: string;
  unit: string;
  range: NumberRange;
  value: number;
  onChange: (value: number) => void;
  onRelease?: (value: number) => void;
}

export function Range({ label, unit, range, value, onChange, onRelease }: RangeProps) {
  return (
    <div className={styles.field}>
      <span>
        {label} <span className="muted">{value + unit}</span>
      </span>
      <Slider
        {...range}
        value={value}
        onChange={onChange}
        onChangeComplete={onRelease}
        ariaLabelForHandle={label}
        tooltip={{ open: false }}
      />
    </div>
  );
}
