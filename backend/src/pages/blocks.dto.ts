import type { SchemaObject } from '@nestjs/swagger';
import { KIND_NAMES, type KindName, KINDS } from '../../../domain/blocks/block';
import { Fields, Optional } from '../platform/http/validation';
import { ReorderRequest } from './links.dto';

// A block's fields are checked by its kind, so their schemas are made from the kinds too.

function schemaLike(value: unknown): SchemaObject {
  if (Array.isArray(value)) return { type: 'array', items: {} };
  return value === null ? { type: 'string', nullable: true } : { type: typeof value, default: value };
}

function kindSchema(name: KindName): SchemaObject {
  const { help, defaults } = KINDS[name];
  return {
    type: 'object',
    title: name,
    description: help,
    required: ['kind'],
    properties: {
      id: { type: 'string', description: 'Choose one, such as a UUID, to make the request safe to repeat.' },
      kind: { type: 'string', enum: [name] },
      ...Object.fromEntries(Object.entries(defaults).map(([field, value]) => [field, schemaLike(value)])),
      isActive: schemaLike(true),
      scheduling: { type: 'object', nullable: true, description: '`{start?, end?, timezone}`, as for a link.' },
    },
  };
}

export const BLOCK_SCHEMA: SchemaObject = { oneOf: KIND_NAMES.map(kindSchema) };

export const BLOCK_CHANGES_SCHEMA: SchemaObject = {
  type: 'object',
  description: 'Any fields of its kind, and `expected`: the values that you last read, as for a link.',
};

export class ArrangeRequest extends ReorderRequest {
  /** Moves links between groups: each link's id with its new group's id, or null. */
  @Optional() @Fields() groupIds?: Record<string, unknown>;
}
