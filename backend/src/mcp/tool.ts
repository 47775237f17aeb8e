import type { CommandBus, QueryBus } from '@nestjs/cqrs';
import { z } from 'zod';
import type { KeyHolder } from '../accounts/api-keys';
import type { PageEditing } from '../pages/page-editing';

export interface ToolContext {
  holder: KeyHolder;
  commands: CommandBus;
  queries: QueryBus;
  editing: PageEditing;
}

export interface Tool {
  description: string;
  input: z.ZodObject;
  isDestructive?: boolean;
  /** Is given only input that the schema accepted. */
  run(input: unknown, context: ToolContext): Promise<object>;
}

/** Schemas check shape and type. As on the REST API, unknown fields are refused and values are the domain's to check. */
export function tool<Shape extends z.ZodRawShape>(
  description: string,
  shape: Shape,
  run: (input: z.output<z.ZodObject<Shape>>, context: ToolContext) => Promise<object>,
): Tool {
  return { description, input: z.strictObject(shape), run };
}
