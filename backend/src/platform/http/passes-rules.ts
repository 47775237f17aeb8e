import type { Type } from '@nestjs/common';
import { getMetadataStorage, ValidationTypes } from 'class-validator';

type Request = Record<string, unknown>;
type Check = (request: Request) => boolean;

const checks = new Map<Type, Check[]>();

/**
 * Runs a class's class-validator rules, looked up once. The library's own runner looks them up for each
 * request, which takes ten times as long. False only means that the runner has to decide.
 */
export function passesRules(type: Type, request: Request): boolean {
  if (!checks.has(type)) checks.set(type, checksOf(type));
  return checks.get(type)?.every((check) => check(request)) ?? false;
}

function checksOf(type: Type): Check[] {
  const storage = getMetadataStorage();
  const byProperty = storage.groupByPropertyName(storage.getTargetValidationMetadatas(type, '', false, false));

  return Object.entries(byProperty).map(([property, all]) => {
    const isCondition = (rule: (typeof all)[0]) => rule.type === ValidationTypes.CONDITIONAL_VALIDATION;
    const conditions = all
      .filter(isCondition)
      .map(({ constraints }) => constraints[0] as (request: Request, value: unknown) => boolean);
    const rules = all
      .filter((rule) => !isCondition(rule))
      .map(({ each, constraintCls, constraints }): Check => {
        const validator = storage.getTargetValidatorConstraints(constraintCls)[0]?.instance;
        if (each || !validator) return () => false;
        return (object) =>
          validator.validate(object[property], {
            value: object[property],
            constraints,
            object,
            property,
            targetName: type.name,
          }) === true;
      });
    return (request) =>
      !conditions.every((applies) => applies(request, request[property])) || rules.every((rule) => rule(request));
  });
}
