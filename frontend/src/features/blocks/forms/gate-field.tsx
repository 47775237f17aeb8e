import { Input, InputNumber, Select } from 'antd';
import { type Gate, GATE_TYPES } from '@domain/blocks/gate';
import { t } from '@frontend/lib/language';
import { VERBATIM } from '@frontend/lib/ui/verbatim';
import { Field, useValues } from './fields';

const NAMES = { code: t('A code'), age: t('Their age'), warning: t('A content warning') };
const BLANK: Record<Gate['type'], Gate> = {
  code: { type: 'code', code: '' },
  age: { type: 'age', age: 18 },
  warning: { type: 'warning', text: '' },
};
const OPTIONS = [{ value: '', label: t('Nothing') }, ...GATE_TYPES.map((value) => ({ value, label: NAMES[value] }))];

export const nameOfGate = (gate: Gate) => NAMES[gate.type];
export const GATE_LABEL: [string, (gate: Gate) => string] = [t('Ask visitors first'), nameOfGate];

export function GateField() {
  const { gate } = useValues<{ gate: Gate | null }>();
  const hint =
    gate?.type === 'code'
      ? t('Visitors get the address only with this code. Letter case does not matter.')
      : gate && t('Visitors confirm with a tap. It keeps nobody out.');
  return (
    <Field name="gate" hint={hint}>
      <GateInput />
    </Field>
  );
}

function GateInput({
  id,
  value,
  onChange,
}: {
  id?: string;
  value?: Gate | null;
  onChange?: (gate: Gate | null) => void;
}) {
  const choose = (type: Gate['type'] | '') => onChange?.(type ? BLANK[type] : null);
  return (
    <div className="stack" style={{ gap: 8 }}>
      <Select id={id} options={OPTIONS} value={value?.type ?? ''} onChange={choose} />
      {value?.type === 'code' && (
        <Input
          aria-label={t('Code')}
          placeholder={t('Code')}
          autoComplete="off"
          dir="auto"
          {...VERBATIM}
          value={value.code}
          onChange={({ target }) => onChange?.({ ...value, code: target.value })}
        />
      )}
      {value?.type === 'age' && (
        <InputNumber
          aria-label={t('Minimum age')}
          min={13}
          max={25}
          value={value.age}
          onChange={(age) => onChange?.({ ...value, age: age ?? 18 })}
        />
      )}
      {value?.type === 'warning' && (
        <Input
          aria-label={t('What to warn of')}
          placeholder={t('What to warn of')}
          dir="auto"
          value={value.text}
          onChange={({ target }) => onChange?.({ ...value, text: target.value })}
        />
      )}
    </div>
  );
}
