import { invalidField, isRecord, oneOf, record, within } from '../fields';
import { msg } from '../messages/links.generated';
import { invalid } from '../refusal';
import { countCharacters } from '../text';
import { MAX_DESCRIPTION_LENGTH, textOf } from './rules';

export const GATE_TYPES = ['code', 'age', 'warning'] as const;

/** What a visitor is asked before a link or a group opens. Only a code keeps an address from them. */
export type Gate = { type: 'code'; code: string } | { type: 'age'; age: number } | { type: 'warning'; text: string };

export const GATE_HELP = 'gate is null, {type: "code", code}, {type: "age", age} or {type: "warning", text}.';

const MIN_CODE_LENGTH = 4;
const codeText = textOf('code', msg.labelCode(), 64, { required: true });

function code(value: unknown, name: string): string {
  const typed = codeText(value, name);
  if (countCharacters(typed) < MIN_CODE_LENGTH)
    throw invalid('code_too_short', msg.codeTooShort({ min: MIN_CODE_LENGTH }));
  return typed;
}

export function parseGate(value: unknown, name: string): Gate | null {
  if (value === null) return null;
  if (!isRecord(value)) throw invalidField(msg.mustBeGate({ name }));
  const type = oneOf(GATE_TYPES);
  const rules = {
    code: { code },
    age: { age: within({ min: 13, max: 25, step: 1 }) },
    warning: { text: textOf('warning', msg.labelWarning(), MAX_DESCRIPTION_LENGTH) },
  }[type(value.type, `${name}.type`)];
  return record<object>({ type, ...rules })(value, name) as Gate;
}
