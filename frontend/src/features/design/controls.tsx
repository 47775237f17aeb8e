import { Segmented, Slider } from 'antd';
import type { ReactNode } from 'react';
import type { NumberRange } from '@domain/fields';
import { formatNumber, formatPercent } from '@frontend/lib/format';
import { t } from '@frontend/lib/language';
import styles from './design.module.css';

export function Group({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className={styles.group}>
      <h3>{title}</h3>
      {children}
    </section>
  );
}

interface ChoiceProps<Value extends string> {
  label: string;
  /** Each value's label. */
  choices: Record<Value, string>;
  value: Value;
  onChange: (value: Value) => void;
}

export function Choice<Value extends string>({ label, choices, value, onChange }: ChoiceProps<Value>) {
  const options = (Object.keys(choices) as Value[]).map((choice) => ({ value: choice, label: choices[choice] }));
  return (
    <div className={styles.field}>
      <span>{label}</span>
      <Segmented<Value> block aria-label={label} options={options} value={value} onChange={onChange} />
    </div>
  );
}

export const UNITS = {
  pixels: (value: number) => t('{value}px', { value: formatNumber(value) }),
  percent: formatPercent,
  degrees: (value: number) => formatNumber(value, { style: 'unit', unit: 'degree', unitDisplay: 'narrow' }),
};

interface RangeProps {
  label: string;
  unit: keyof typeof UNITS;
  range: NumberRange;
  value: number;
  onChange: (value: number) => void;
  onRelease?: (value: number) => void;
}

export function Range({ label, unit, range, value, onChange, onRelease }: RangeProps) {
  return (
    <div className={styles.field}>
      <span>
        {label} <span className="muted">{UNITS[unit](value)}</span>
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
