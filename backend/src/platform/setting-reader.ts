import type { Rule } from './setting-rules';

export type Environment = Record<string, string | undefined>;

interface Declaration {
  /** Its line in docs/settings.md, in Markdown. */
  means: string;
  /** As an operator would write it. */
  byDefault?: string;
  /** The setting that makes this one required. */
  neededBy?: string;
}

/** Reads settings, and keeps their problems and their declarations. */
export class SettingReader {
  readonly problems: string[] = [];
  readonly declared = new Map<string, Declaration>();
  readonly givenNames: string[];
  readonly #environment: Environment;

  constructor(environment: Environment) {
    this.#environment = environment;
    this.givenNames = Object.keys(environment).filter((name) => environment[name]?.trim());
  }

  /** Gives the default, or undefined, for a setting that is missing or bad. */
  read<T>(name: string, rule: Rule<T>, declaration: Declaration & { byDefault: string }): T;
  read<T>(name: string, rule: Rule<T>, declaration: Declaration): T | undefined;
  read<T>(name: string, { expected, parse, isSecret }: Rule<T>, declaration: Declaration): T | undefined {
    const { byDefault, neededBy } = declaration;
    this.declared.set(name, declaration);
    const text = this.#environment[name]?.trim();
    const value = text ? parse(text) : undefined;
    if (text && value === undefined)
      this.problems.push(`${name} must be ${expected}${isSecret ? '' : `, not "${text}"`}.`);
    if (!text && neededBy) this.problems.push(`${name} must be set when ${neededBy} is.`);
    return value ?? (byDefault === undefined ? undefined : parse(byDefault));
  }
}
