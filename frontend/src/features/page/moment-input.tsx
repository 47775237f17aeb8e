import { Input } from 'antd';
import { useState } from 'react';
import { clockTime, parseMoment } from '@domain/page/schedule';
import { tryParse } from '@domain/refusal';
import { nameOfZone } from '@frontend/lib/format';
import { DATE_AND_TIME } from '@frontend/lib/ui/form';
import { usePage } from './use-page';

interface Props {
  id?: string;
  /** ISO 8601, in UTC. */
  value?: string | null;
  onChange?: (moment: string | null) => void;
}

/** A moment, entered on the clocks of the page's time zone. */
export function MomentInput({ id, value, onChange }: Props) {
  const zone = usePage().page?.timeZone ?? 'UTC';
  const read = (typed: string) => tryParse(() => new Date(parseMoment(typed, 'at', zone)).toISOString()) ?? null;
  // As it was typed, while that is the value: a year that is half typed is no moment yet.
  const [typed, setTyped] = useState('');
  const shown = read(typed) === (value ?? null) ? typed : value ? clockTime(Date.parse(value), zone).slice(0, 16) : '';
  return (
    <div className="row">
      <Input
        id={id}
        {...DATE_AND_TIME}
        style={{ flex: '1 1 200px' }}
        value={shown}
        onChange={({ target }) => {
          setTyped(target.value);
          onChange?.(read(target.value));
        }}
      />
      <span className="muted">{nameOfZone(zone)}</span>
    </div>
  );
}
