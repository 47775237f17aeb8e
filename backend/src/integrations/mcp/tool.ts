import type { CommandBus, QueryBus } from '@nestjs/cqrs';
import { z } from 'zod';
import type { Actor } from '@backend/access/actor';
import { ChangePage } from '@backend/pages/change-page';
import type { PageCommand } from '@domain/page/commands';

export interface ToolContext {
  holder: Actor;
  commands: CommandBus;
  queries: QueryBus;
}

/** MCP's hints, by which a client decides what to ask its user. Whatever does more than add is destructive. */
export const HINTS = {
  reads: { readOnlyHint: true, destructiveHint: false, idempotentHint: true, openWorldHint: false },
  adds: { readOnlyHint: false, destructiveHint: false, idempotentHint: false, openWorldHint: false },
  restores: { readOnlyHint: false, destructiveHint: false, idempotentHint: true, openWorldHint: false },
  overwrites: { readOnlyHint: false, destructiveHint: true, idempotentHint: true, openWorldHint: false },
};

export interface Tool {
  effect: keyof typeof HINTS;
  description: string;
  input: z.ZodObject;
  /** Is given only input that the schema accepted. */
  run(input: unknown, context: ToolContext): Promise<object>;
}

/** Schemas check shape and type. As on the REST API, unknown fields are refused and values are the domain's to check. */
export function tool<Shape extends z.ZodRawShape>(
  effect: Tool['effect'],
  description: string,
  shape: Shape,
  run: (input: z.output<z.ZodObject<Shape>>, context: ToolContext) => Promise<object>,
): Tool {
  return { effect, description, input: z.strictObject(shape), run };
}

export const send = ({ commands, holder }: ToolContext, command: PageCommand) =>
  commands.execute(new ChangePage(holder, command));
