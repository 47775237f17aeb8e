import type { Type } from '@nestjs/common';
import { getMetadataStorage, type ValidationOptions, ValidationTypes } from 'class-validator';
import type { Message } from '@domain/messages/message';
import { msg } from '@domain/messages/request.generated';

type Request = Record<string, unknown>;
type Check = (request: Request) => Message | undefined;
export type Reason = Message | ((values: { field: string }, request: Request) => Message);

/** Gives a class-validator decorator a message of its own. The library's `message` option cannot be translated. */
export const saying = (reason?: Reason): ValidationOptions => ({ context: { reason } });

/** By the name of the constraint, for a decorator without `saying`. */
const DEFAULT_REASONS: Record<string, (values: { field: string }, argument: never) => Message> = {
  isDefined: msg.fieldRequired,
  isString: msg.mustBeString,
  isBoolean: msg.mustBeBoolean,
  isObject: msg.mustBeObject,
  isNumber: msg.mustBeNumber,
  isInt: msg.mustBeInteger,
  isUuid: msg.mustBeUuid,
  isIn: ({ field }, choices: string[]) => msg.mustBeOneOf({ field, choices: choices.join(', ') }),
  min: ({ field }, min: number) => msg.fieldTooSmall({ field, min }),
  maxLength: ({ field }, max: number) => msg.fieldTooLong({ field, max }),
};

const checks = new Map<Type, Check[]>();

/**
 * Runs a class's class-validator rules, and says why the first one that fails does. The library's own runner gives
 * only English, and looks the rules up for each request, which takes ten times as long.
 */
export function firstProblem(type: Type, request: Request): ReturnType<Check> {
  if (!checks.has(type)) checks.set(type, checksOf(type));
  return checks.get(type)?.find((check) => check(request))?.(request);
}

function checksOf(type: Type): Check[] {
  const storage = getMetadataStorage();
  const byField = storage.groupByPropertyName(storage.getTargetValidationMetadatas(type, '', false, false));
  return Object.entries(byField).flatMap(([field, all]) => {
    const conditions = all.filter((rule) => rule.type === ValidationTypes.CONDITIONAL_VALIDATION);
    const applies = (request: Request) =>
      conditions.every(({ constraints }) => (constraints[0] as (...of: unknown[]) => boolean)(request, request[field]));
    const rules = all.filter((rule) => !conditions.includes(rule));

    return rules.map(({ name = '', each, constraintCls, constraints = [], context }): Check => {
      const validator = storage.getTargetValidatorConstraints(constraintCls)[0]?.instance;
      const byDefault = DEFAULT_REASONS[name]?.({ field }, constraints[0] as never) ?? msg.fieldInvalid({ field });
      const { reason = byDefault } = (context ?? {}) as { reason?: Reason };
      return (object) => {
        const value = object[field];
        const passes = (item: unknown) =>
          validator?.validate(item, { value, constraints, object, property: field, targetName: type.name }) === true;
        if (!applies(object) || (each && Array.isArray(value) ? value.every(passes) : passes(value))) return undefined;
        return typeof reason === 'function' ? reason({ field }, object) : reason;
      };
    });
  });
}
