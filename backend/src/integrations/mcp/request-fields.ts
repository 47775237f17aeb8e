import type { Type } from '@nestjs/common';
import { z } from 'zod';
import { openApiDocument } from '@backend/platform/package-files';
import { isRecord } from '@domain/fields';

const schemas = openApiDocument().components?.schemas ?? {};

/** A tool's input has to stand alone. Like the REST API, it refuses unknown fields. */
function standingAlone(_key: string, node: unknown): unknown {
  if (!isRecord(node)) return node;
  const { $ref, ...own } = node;
  const schema = typeof $ref === 'string' ? { ...schemas[$ref.replace(/.*\//, '')], ...own } : node;
  return 'properties' in schema ? { ...schema, additionalProperties: false } : schema;
}

type Shape<Request, Name extends keyof Request> = {
  [Each in Name]-?: undefined extends Request[Each]
    ? z.ZodOptional<z.ZodType<Exclude<Request[Each], undefined>>>
    : z.ZodType<Request[Each]>;
};

/** The named fields of a request class, or all of them, as the OpenAPI document describes them. */
export function fieldsOf<Request, Name extends keyof Request & string = keyof Request & string>(
  request: Type<Request>,
  ...names: Name[]
): Shape<Request, Name> {
  const schema = JSON.parse(JSON.stringify(schemas[request.name], standingAlone)) as z.core.JSONSchema.JSONSchema;
  const { shape } = z.fromJSONSchema(schema) as z.ZodObject;
  const named = names.length > 0 ? Object.fromEntries(names.map((name) => [name, shape[name]])) : shape;
  return named as Shape<Request, Name>;
}
