import { Input } from 'antd';
import { clockTime, parseMoment } from '@domain/page/schedule';
import { tryParse } from '@domain/refusal';
import { nameOfZone } from '@frontend/lib/format';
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
  return (
    <div className="row">
      {/* Uncontrolled, as a year that is half typed is no moment yet. */}
      <Input
        id={id}
        type="datetime-local"
        style={{ flex: '1 1 200px' }}
        defaultValue={value ? clockTime(Date.parse(value), zone).slice(0, 16) : undefined}
        onChange={({ target }) => onChange?.(read(target.value))}
      />
      <span className="muted">{nameOfZone(zone)}</span>
    </div>
  );
}
