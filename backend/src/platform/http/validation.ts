import { applyDecorators, type ArgumentMetadata, type PipeTransform, SetMetadata, type Type } from '@nestjs/common';
import { IsArray, IsBoolean, IsDefined, IsObject, IsString, Matches, ValidateIf } from 'class-validator';
import { BLOCK_ID } from '@domain/blocks/parts';
import { isRecord } from '@domain/fields';
import { msg } from '@domain/messages/request.generated';
import { invalid } from '@domain/refusal';
import { firstProblem, type Reason, saying } from './field-rules';

// Request classes check shape and type. The rules for values are the domain's, which the forms share.

/** Unlike class-validator's IsOptional, this does not let null through. */
export const Optional = () => ValidateIf((_request, value) => value !== undefined);

export const Text = (whenMissing?: Reason) =>
  applyDecorators(IsDefined(saying(whenMissing)), IsString(saying(msg.mustBeText)));

export const OptionalText = () => applyDecorators(Optional(), IsString(saying(msg.mustBeText)));

export const OptionalFlag = () => applyDecorators(Optional(), IsBoolean());

export const PageSize = () =>
  applyDecorators(Optional(), Matches(/^([1-9]\d?|1\d\d|200)$/, saying(msg.mustBePageSize)));

export const OptionalBlockId = () => applyDecorators(Optional(), Matches(BLOCK_ID, saying(msg.mustBeBlockId)));

export const Offset = () => applyDecorators(Optional(), Matches(/^\d{1,7}$/, saying(msg.mustBeWholeNumber)));

export const TextList = (reason: Reason) =>
  applyDecorators(IsString({ ...saying(reason), each: true }), IsArray(saying(reason)));

export const Fields = () => IsObject();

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
  if (!isRecord(body)) throw invalid('invalid_request', msg.bodyMustBeObject());
  return body;
}

export function validated<Request extends object>(type: Type<Request>, body: unknown): Request {
  const input = fieldsIn(body);
  const request = new type() as Record<string, unknown>;
  for (const name of Object.keys(input)) {
    if (Object.hasOwn(request, name)) request[name] = input[name];
    else if (!Reflect.getMetadata(IGNORES_UNKNOWN, type)) {
      throw invalid('invalid_request', msg.unknownField({ field: name.slice(0, 50) }));
    }
  }
  const problem = firstProblem(type, request);
  if (problem) throw invalid('invalid_request', problem);
  return request as Request;
}

function isRequestClass(metatype: Type | undefined): metatype is Type<Record<string, unknown>> {
  return metatype !== undefined && metatype !== Object;
}
