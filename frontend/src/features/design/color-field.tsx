import { Input } from 'antd';
import { useId, useRef, useState } from 'react';
import { parseColor, toCssColor, toHex, type Rgba } from '@domain/theme/color';
import { rich, t } from '@frontend/lib/language';
import { VERBATIM } from '@frontend/lib/ui/verbatim';
import styles from './design.module.css';

/** Colours in notations that the server does not read, such as oklch(), become hex. */
function readColor(text: string): string | undefined {
  const css = toCssColor(text);
  if (css) return css;
  const context = document.createElement('canvas').getContext('2d');
  const dependsOnContext = /var\(|currentcolor|inherit|initial|unset|revert/i.test(text);
  if (!context || dependsOnContext || !text.trim().endsWith(')') || !CSS.supports('color', text)) return undefined;
  context.fillStyle = text;
  context.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0, alpha = 0] = context.getImageData(0, 0, 1, 1).data;
  return toHex([red, green, blue, alpha / 255]);
}

// eslint-disable-next-line linkfold/no-bare-text -- CSS knows colours only by their English names
const EXAMPLES = { hex: <bdi dir="ltr">#1a2b3c</bdi>, name: <bdi>teal</bdi> };

interface Props {
  label: string;
  /** In a form, its item gives this and `onChange`. */
  value?: string;
  onChange?: (color: string) => void;
}

export function ColorField({ label, value = '', onChange }: Props) {
  const id = useId();
  // Show the typed text until the colour is changed from elsewhere.
  const [typed, setTyped] = useState<{ text: string; value: string }>();
  const text = typed?.value === value ? typed.text : value;
  const isValid = readColor(text) !== undefined;
  const [red, green, blue]: Rgba = parseColor(value) ?? [0, 0, 0, 1];

  // Invalid text falls back to this, not to a valid prefix such as `#1a2b` in `#1a2b3`.
  const beforeTyping = useRef<string>();

  function type(next: string): void {
    const color = readColor(next) ?? beforeTyping.current ?? value;
    setTyped({ text: next, value: color });
    if (color !== value) onChange?.(color);
  }

  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      <div className={styles.color}>
        <span className={styles.swatch}>
          <span style={{ background: isValid ? value : '#ffffff' }} />
          <input
            type="color"
            aria-label={t('Pick {label}', { label })}
            value={toHex([red, green, blue, 1])}
            onChange={({ target }) => type(target.value)}
          />
        </span>
        <Input
          id={id}
          dir="ltr"
          value={text}
          status={isValid ? undefined : 'error'}
          aria-invalid={!isValid}
          autoComplete="off"
          {...VERBATIM}
          onFocus={() => (beforeTyping.current = value)}
          onChange={({ target }) => type(target.value)}
        />
      </div>
      {!isValid && <small className={styles.invalid}>{rich('Not a color. Try {hex} or {name}.', EXAMPLES)}</small>}
    </div>
  );
}
