import type { ActionFields } from '@domain/api/admin';
import { LIMITS } from '@domain/limits';
import { msg as requestMsg } from '@domain/messages/request.generated';
import { msg } from '@domain/messages/site.generated';
import { invalid } from '@domain/refusal';
import { parseText } from '@domain/text';

export const parseReason = (input = '', label = msg.reason(), code = 'reason') =>
  parseText(input, { label, code, max: LIMITS.reasonLength, multiline: true });

export function needed<Name extends keyof ActionFields>(
  fields: ActionFields,
  name: Name,
): NonNullable<ActionFields[Name]> {
  const value = fields[name];
  if (!value) throw invalid('invalid_request', requestMsg.fieldRequired({ field: name }));
  return value;
}
