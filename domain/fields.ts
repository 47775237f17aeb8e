import type { Message } from './messages/message';
import { msg } from './messages/rule.generated';
import { invalid } from './refusal';

/** Checks one value of a settings object, and names it in the refusal. */
export type FieldRule<T> = (value: unknown, name: string) => T;
export type FieldRules<T> = { [Name in keyof T]-?: FieldRule<NonNullable<T[Name]>> };

export interface NumberRange {
  min: number;
  max: number;
  step: number;
}

export const invalidField = (reason: Message) => invalid('setting_invalid', reason);

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** For a day like `2025-03-31`. Date lets 30 February roll over, which the round trip catches. */
export const dayExists = (day: string) => Boolean(new Date(day).toJSON()?.startsWith(day));

export const flag: FieldRule<boolean> = (value, name) => {
  if (typeof value !== 'boolean') throw invalidField(msg.mustBeFlag({ name }));
  return value;
};

export const text: FieldRule<string> = (value, name) => {
  if (typeof value !== 'string') throw invalidField(msg.mustBeText({ name }));
  return value;
};

export function oneOf<T extends string>(choices: readonly T[]): FieldRule<T> {
  return (value, name) => {
    if (!choices.includes(value as T)) throw invalidField(msg.mustBeOneOf({ name, choices: choices.join(', ') }));
    return value as T;
  };
}

export function within({ min, max, step }: NumberRange): FieldRule<number> {
  return (value, name) => {
    if (typeof value !== 'number' || !(value >= min && value <= max) || (value - min) % step !== 0) {
      throw invalidField(msg.mustBeInSteps({ name, min, max, step }));
    }
    return value;
  };
}

/** An object in which every field is required. */
export function record<T>(rules: FieldRules<T>): FieldRule<T> {
  return (value, name) => {
    const names = Object.keys(rules);
    if (!isRecord(value) || !names.every((field) => field in value)) {
      throw invalidField(msg.mustBeObjectWith({ name, fields: names.join(', ') }));
    }
    return parseFields(value, rules, `${name}.`) as T;
  };
}

export function parseFields<T>(input: Record<string, unknown>, rules: FieldRules<T>, prefix = ''): Partial<T> {
  const parsed = Object.entries(input).map(([name, value]) => {
    if (!Object.hasOwn(rules, name)) throw invalid('setting_unknown', msg.fieldUnknown({ name: prefix + name }));
    return [name, rules[name as keyof T](value, prefix + name)];
  });
  return Object.fromEntries(parsed) as Partial<T>;
}

export function tryJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
