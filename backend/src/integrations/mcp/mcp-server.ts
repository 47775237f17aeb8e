import {
  type CallToolResult,
  createMcpHandler,
  isJSONRPCRequest,
  isLegacyRequest,
  McpServer,
  WebStandardStreamableHTTPServerTransport,
} from '@modelcontextprotocol/server';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { keyIsForAnotherPage } from '@backend/access/api-keys';
import { GetPage } from '@backend/pages/get-page';
import { describeError } from '@backend/platform/http/errors';
import type { Logger } from '@backend/platform/logger';
import { packageVersion } from '@backend/platform/package-files';
import { roleAllows } from '@domain/access/roles';
import { word } from '@domain/messages/message';
import { msg } from '@domain/messages/site.generated';
import { usernameKey } from '@domain/page/profile';
import { BLOCK_TOOLS } from './block-tools';
import { EDITING_TOOLS } from './editing-tools';
import { READING_TOOLS } from './reading-tools';
import { HINTS, type Tool, type ToolContext } from './tool';

const INSTRUCTIONS =
  'Manages the one link-in-bio page that the key belongs to. Start with get_page, which gives the ids of its links and other blocks. ' +
  'Changes to a published page are public at once; get_history and restore_version undo them.';

const PAGE = z
  .string()
  .optional()
  .describe("The page's username or id. The call is refused if the key is for another page.");

type Context = ToolContext & { logger: Logger };

/** Revision 2026-07-28 names itself in each request. Earlier ones begin with a handshake. */
export async function answerMcp(
  { headers: given, body: parsedBody }: FastifyRequest,
  context: Context,
): Promise<Response> {
  const headers = Object.entries(given).map(([name, value]) => [name, String(value)]);
  const request = new Request('http://localhost/mcp', { method: 'POST', headers });

  if (!(await isLegacyRequest(request, parsedBody))) {
    // Nothing is ever announced, so no stream is held open for it.
    const handler = createMcpHandler(() => serverFor(context), { legacy: 'reject', maxSubscriptions: 0 });
    return handler.fetch(request, { parsedBody });
  }

  // The handler could serve these too, but their clients rely on plain JSON, and on a result for an unknown tool.
  if (isJSONRPCRequest(parsedBody) && parsedBody.method === 'tools/call') {
    const name = parsedBody.params?.name;
    if (typeof name === 'string' && !Object.hasOwn(toolsFor(context), name)) {
      const result = refusal(word(msg.toolNotFound({ name }), context.holder.language));
      return Response.json({ jsonrpc: '2.0', id: parsedBody.id, result });
    }
  }
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  const server = serverFor(context);
  try {
    await server.connect(transport);
    return await transport.handleRequest(request, { parsedBody });
  } finally {
    await server.close();
  }
}

const toolsFor = ({ holder }: Context) => ({
  ...READING_TOOLS,
  ...(holder.key?.access === 'write' && roleAllows(holder.role, 'edit') && { ...EDITING_TOOLS, ...BLOCK_TOOLS }),
});

function serverFor(context: Context): McpServer {
  const server = new McpServer(
    { name: 'linkfold', version: packageVersion() },
    { instructions: INSTRUCTIONS, capabilities: { tools: { listChanged: false } } },
  );
  for (const [name, tool] of Object.entries(toolsFor(context))) {
    const { description, effect } = tool;
    const inputSchema = tool.input.extend({ page: PAGE });
    server.registerTool(name, { description, inputSchema, annotations: HINTS[effect] }, (input) =>
      call(tool, input, context),
    );
  }
  return server;
}

/** A refusal is a result, so that the model reads the reason and can correct itself. */
const refusal = (text: string): CallToolResult => ({ content: [{ type: 'text', text }], isError: true });

async function call(tool: Tool, { page, ...input }: { page?: string }, context: Context): Promise<CallToolResult> {
  try {
    if (page !== undefined) await checkNamedPage(page, context);
    const result = { ...(await tool.run(input, context)) };
    return { content: [{ type: 'text', text: JSON.stringify(result) }], structuredContent: result };
  } catch (error) {
    const { statusCode, message } = describeError(error, context.holder.language);
    if (statusCode === 500) context.logger.error('An MCP tool failed', error);
    return refusal(message);
  }
}

/** A client that has keys for several pages can make sure that it uses the right one. */
async function checkNamedPage(named: string, { holder, queries }: Context): Promise<void> {
  const { id, username } = await queries.execute(new GetPage(holder.pageId, holder.language));
  if (named !== id && usernameKey(named.replace(/^@/, '')) !== usernameKey(username)) throw keyIsForAnotherPage();
}
