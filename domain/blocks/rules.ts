import { mustBe, oneOf, text, type FieldRule } from '../fields';
import { parseAddress } from '../page/address';
import { invalid } from '../refusal';
import { parseText, type TextRule } from '../text';

// The field rules that several kinds of block share.

export const MAX_TITLE_LENGTH = 100;
export const MAX_DESCRIPTION_LENGTH = 200;

export function textOf(label: string, max: number, options?: Pick<TextRule, 'required' | 'multiline'>) {
  const code = label.toLowerCase().replace(/\W+/g, '_');
  return (value: unknown, name = label) => parseText(text(value, name), { label, code, max, ...options });
}

export const parseTitle = textOf('Title', MAX_TITLE_LENGTH, { required: true });
export const optionalTitle = textOf('Title', MAX_TITLE_LENGTH);
export const parseDescription = textOf('Description', MAX_DESCRIPTION_LENGTH);

/** Counted in code units, as counting characters is too slow for text of this length. */
export function markdownOf(label: string, max: number, options?: Pick<TextRule, 'required'>): FieldRule<string> {
  const parse = textOf(label, max, { ...options, multiline: true });
  return (value, name) => {
    if (text(value, name).trim().length <= max) return parse(value, name);
    throw invalid('text_too_long', `${label} must be at most ${max.toLocaleString('en')} characters`);
  };
}

export const unlessEmpty =
  (parse: (typed: string) => string): FieldRule<string> =>
  (value, name) =>
    text(value, name).trim() && parse(value as string);

export const optionalAddress = unlessEmpty(parseAddress);

export const optionalUpload: FieldRule<string | null> = (value, name) => {
  if (value !== null && typeof value !== 'string') throw mustBe(name, 'the id of an upload, or null');
  return value;
};

export const requiredUpload =
  (whenMissing: string): FieldRule<string | null> =>
  (value, name) => {
    if (value === null) throw invalid('upload_required', whenMissing);
    if (typeof value !== 'string') throw mustBe(name, 'the id of an upload');
    return value;
  };

export const SHAPES = ['wide', 'square'] as const;
export type Shape = (typeof SHAPES)[number];
export const shape = oneOf(SHAPES);

export function listOf(value: unknown, name: string, max: number): unknown[] {
  if (!Array.isArray(value) || value.length > max) throw mustBe(name, `a list of at most ${max}`);
  return value;
}
