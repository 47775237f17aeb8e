import { applyDecorators, type ArgumentMetadata, type PipeTransform, SetMetadata, type Type } from '@nestjs/common';
import {
  IsBoolean,
  IsDefined,
  IsObject,
  IsString,
  Matches,
  ValidateIf,
  validateSync,
  type ValidationOptions,
} from 'class-validator';
import { isRecord } from '@domain/fields';
import { invalid } from '@domain/refusal';
import { passesRules } from './passes-rules';

// Request classes check shape and type. The rules for values are the domain's, which the forms share.

/** Unlike class-validator's IsOptional, this does not let null through. */
export const Optional = () => ValidateIf((_request, value) => value !== undefined);

export const Text = (whenMissing: ValidationOptions['message'] = '$property is required') =>
  applyDecorators(IsDefined({ message: whenMissing }), IsString({ message: '$property must be text' }));

export const OptionalText = () => applyDecorators(Optional(), IsString({ message: '$property must be text' }));

export const OptionalFlag = () =>
  applyDecorators(Optional(), IsBoolean({ message: '$property must be true or false' }));

export const PageSize = () =>
  applyDecorators(
    Optional(),
    Matches(/^([1-9]\d?|1\d\d|200)$/, { message: '$property must be a whole number from 1 to 200' }),
  );

export const Fields = () => IsObject({ message: '$property must be an object' });

const IGNORES_UNKNOWN = 'linkfold:ignoresUnknownFields';

/** By default an unknown field is refused, so that a misspelt one is not lost in silence. */
export const IgnoresUnknownFields = () => SetMetadata(IGNORES_UNKNOWN, true);

const MAY_BE_EMPTY = 'linkfold:mayBeEmpty';

/** The request may come without a body. */
export const MayBeEmpty = () => SetMetadata(MAY_BE_EMPTY, true);
export const mayBeEmpty = (request: Type) => Reflect.hasMetadata(MAY_BE_EMPTY, request);

/** Copies only declared fields, and never walks into a value, so no nesting or odd key can upset it. */
export class RequestValidation implements PipeTransform {
  transform(input: unknown, { type, metatype, data: fieldName }: ArgumentMetadata): unknown {
    if ((type !== 'body' && type !== 'query') || fieldName || !isRequestClass(metatype)) return input;
    return validated(metatype, input === undefined && mayBeEmpty(metatype) ? {} : input);
  }
}

export function fieldsIn(body: unknown): Record<string, unknown> {
  if (!isRecord(body)) throw invalid('invalid_request', 'The request body must be a JSON object');
  return body;
}

export function validated<Request extends object>(type: Type<Request>, body: unknown): Request {
  const input = fieldsIn(body);
  const request = new type() as Record<string, unknown>;
  for (const name of Object.keys(input)) {
    if (Object.hasOwn(request, name)) request[name] = input[name];
    else if (!Reflect.getMetadata(IGNORES_UNKNOWN, type)) {
      throw invalid('invalid_request', `There is no field named ${name.slice(0, 50)} in this request`);
    }
  }
  const [problem] = passesRules(type, request) ? [] : validateSync(request, { stopAtFirstError: true });
  if (problem) throw invalid('invalid_request', Object.values(problem.constraints ?? {}).join('. '));
  return request as Request;
}

function isRequestClass(metatype: Type | undefined): metatype is Type<Record<string, unknown>> {
  return metatype !== undefined && metatype !== Object;
}
