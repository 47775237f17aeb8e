import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { signUp } from '../support/client';
import { useEmbedded } from '../support/embedded';
import { freePort } from '../support/server';
import { keyOf } from '../support/team';
import { useServer } from '../support/use-server';

/** The rest of the suite calls its own example tools, or needs sessions, resources, prompts or logging, which we do not offer. */
const SCENARIOS = ['server-initialize', 'ping', 'tools-list', 'dns-rebinding-protection'];
const SUITE = join(__dirname, 'node_modules/@modelcontextprotocol/conformance/dist/index.js');

let port;
const server = useServer(async () => ({ PUBLIC_URL: `http://127.0.0.1:${(port = await freePort())}` }));
const { newFolder } = useEmbedded();
let proxy;

// The suite cannot send a key, so a proxy adds one.
beforeAll(async () => {
  const { token } = await keyOf(await signUp(server), 'write');
  proxy = createServer((incoming, outgoing) => {
    const options = { method: incoming.method, headers: { ...incoming.headers, authorization: `Bearer ${token}` } };
    const forward = (answer) => answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers));
    incoming.pipe(request(`${server.url}/mcp`, options, forward));
  });
  await once(proxy.listen(port, '127.0.0.1'), 'listening');
});
afterAll(() => proxy.close().closeAllConnections());

test.each(SCENARIOS)("MCP's conformance suite passes %s", async (scenario) => {
  const args = [SUITE, 'server', '--url', `http://127.0.0.1:${port}/mcp`, '--scenario', scenario];
  const ran = promisify(execFile)(join(process.env.PEERS_BIN, 'node'), args, { cwd: newFolder() });
  const { stdout } = await ran.catch((error) => error);
  expect(stdout).toMatch(/Passed: ([1-9]\d*)\/\1, 0 failed/);
});
