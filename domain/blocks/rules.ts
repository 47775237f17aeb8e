import { type FieldRule, invalidField, oneOf, text } from '../fields';
import type { Message } from '../messages/message';
import { msg } from '../messages/rule.generated';
import { parseAddress } from '../page/address';
import { invalid } from '../refusal';
import { parseText, type TextRule } from '../text';

// The field rules that several kinds of block share.

export const MAX_TITLE_LENGTH = 100;
export const MAX_DESCRIPTION_LENGTH = 200;

/** `code` starts the codes of its refusals, as in `title_too_long`. */
export function textOf(code: string, label: Message, max: number, options?: Pick<TextRule, 'required' | 'multiline'>) {
  return (value: unknown, name = code) => parseText(text(value, name), { label, code, max, ...options });
}

export const parseTitle = textOf('title', msg.labelTitle(), MAX_TITLE_LENGTH, { required: true });
export const optionalTitle = textOf('title', msg.labelTitle(), MAX_TITLE_LENGTH);
export const parseDescription = textOf('description', msg.labelDescription(), MAX_DESCRIPTION_LENGTH);

/** Counted in code units, as counting characters is too slow for text of this length. */
export function markdownOf(code: string, label: Message, max: number, required = false): FieldRule<string> {
  const parse = textOf(code, label, max, { required, multiline: true });
  return (value, name) => {
    if (text(value, name).trim().length <= max) return parse(value, name);
    throw invalid('text_too_long', msg.textTooLong({ label, max }));
  };
}

export const unlessEmpty =
  (parse: (typed: string) => string): FieldRule<string> =>
  (value, name) =>
    text(value, name).trim() && parse(value as string);

export const optionalAddress = unlessEmpty(parseAddress);

export const optionalUpload: FieldRule<string | null> = (value, name) => {
  if (value !== null && typeof value !== 'string') throw invalidField(msg.mustBeUploadIdOrNull({ name }));
  return value;
};

export const requiredUpload =
  (whenMissing: Message): FieldRule<string | null> =>
  (value, name) => {
    if (value === null) throw invalid('upload_required', whenMissing);
    if (typeof value !== 'string') throw invalidField(msg.mustBeUploadId({ name }));
    return value;
  };

export const SHAPES = ['wide', 'square'] as const;
export type Shape = (typeof SHAPES)[number];
export const shape = oneOf(SHAPES);

export function listOf(value: unknown, name: string, max: number): unknown[] {
  if (!Array.isArray(value) || value.length > max) throw invalidField(msg.mustBeList({ name, max }));
  return value;
}
