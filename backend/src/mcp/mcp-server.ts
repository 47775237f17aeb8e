import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { WebStandardStreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import type { FastifyRequest } from 'fastify';
import { describeError } from '../http/errors';
import type { Logger } from '../installation/logger';
import { packageVersion } from '../installation/package-files';
import { EDITING_TOOLS } from './editing-tools';
import { READING_TOOLS } from './reading-tools';
import type { Tool, ToolContext } from './tool';

const INSTRUCTIONS =
  "Manages one creator's link-in-bio page. Start with get_page, which gives the ids of its links. " +
  'Changes to a published page are public at once; get_history and restore_version undo them.';

type Context = ToolContext & { logger: Logger };

export async function answerMcp(request: FastifyRequest, context: Context): Promise<Response> {
  const server = new McpServer({ name: 'linkfold', version: packageVersion() }, { instructions: INSTRUCTIONS });
  const tools = { ...READING_TOOLS, ...(context.holder.access === 'write' && EDITING_TOOLS) };
  for (const [name, tool] of Object.entries(tools)) {
    const { description, input: inputSchema, isDestructive = false } = tool;
    const annotations = { readOnlyHint: name in READING_TOOLS, destructiveHint: isDestructive, openWorldHint: false };
    server.registerTool(name, { description, inputSchema, annotations }, (input) => call(tool, input, context));
  }

  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  try {
    await server.connect(transport);
    const headers = Object.entries(request.headers).map(([name, value]) => [name, String(value)]);
    const webRequest = new Request('http://localhost/mcp', { method: 'POST', headers });
    return await transport.handleRequest(webRequest, { parsedBody: request.body });
  } finally {
    await server.close();
  }
}

/** A refusal is a result, so that the model reads the reason and can correct itself. */
async function call(tool: Tool, input: unknown, context: Context): Promise<CallToolResult> {
  try {
    const result = { ...(await tool.run(input, context)) };
    return { content: [{ type: 'text', text: JSON.stringify(result) }], structuredContent: result };
  } catch (error) {
    const { statusCode, message } = describeError(error);
    if (statusCode === 500) context.logger.error('An MCP tool failed', error);
    return { content: [{ type: 'text', text: message }], isError: true };
  }
}
