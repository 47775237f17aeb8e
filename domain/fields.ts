import { invalid } from './refusal';

/** Checks one value of a settings object, and names it in the refusal. */
export type FieldRule<T> = (value: unknown, name: string) => T;
export type FieldRules<T> = { [Name in keyof T]-?: FieldRule<NonNullable<T[Name]>> };

export interface NumberRange {
  min: number;
  max: number;
  step: number;
}

export const mustBe = (name: string, expected: string) => invalid('setting_invalid', `${name} must be ${expected}`);

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const flag: FieldRule<boolean> = (value, name) => {
  if (typeof value !== 'boolean') throw mustBe(name, 'true or false');
  return value;
};

export const text: FieldRule<string> = (value, name) => {
  if (typeof value !== 'string') throw mustBe(name, 'text');
  return value;
};

export function oneOf<T extends string>(choices: readonly T[]): FieldRule<T> {
  return (value, name) => {
    if (!choices.includes(value as T)) throw mustBe(name, `one of: ${choices.join(', ')}`);
    return value as T;
  };
}

export function within({ min, max, step }: NumberRange): FieldRule<number> {
  return (value, name) => {
    if (typeof value !== 'number' || !(value >= min && value <= max) || (value - min) % step !== 0) {
      throw mustBe(name, `a number from ${min} to ${max}, in steps of ${step}`);
    }
    return value;
  };
}

/** An object in which every field is required. */
export function record<T>(rules: FieldRules<T>): FieldRule<T> {
  return (value, name) => {
    const names = Object.keys(rules);
    if (!isRecord(value) || !names.every((field) => field in value)) {
      throw mustBe(name, `an object with ${names.join(', ')}`);
    }
    return parseFields(value, rules, `${name}.`) as T;
  };
}

export function parseFields<T>(input: Record<string, unknown>, rules: FieldRules<T>, prefix = ''): Partial<T> {
  const parsed = Object.entries(input).map(([name, value]) => {
    if (!Object.hasOwn(rules, name)) throw invalid('setting_unknown', `There is no field named ${prefix}${name}`);
    return [name, rules[name as keyof T](value, prefix + name)];
  });
  return Object.fromEntries(parsed) as Partial<T>;
}
