// The baseline: answers with the same status, headers and bytes as the site at argv[2], from memory.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, get } from 'node:http';
import { buffer } from 'node:stream/consumers';

const [site, port, pageId, ...paths] = process.argv.slice(2);

/** @param {Record<string, string>} headers */
const ownHeaders = ({ date, connection, 'keep-alive': keepAlive, ...headers }) => Object.entries(headers).flat();

const pages = new Map();
for (const path of paths) {
  const [response] = await once(get(`${site}${path}`, { headers: { 'accept-encoding': 'gzip, br' } }), 'response');
  pages.set(path, { headers: ownHeaders(response.headers), body: await buffer(response) });
}

const body = JSON.stringify({ id: randomUUID(), pageId, type: 'leave' });
const tracked = await fetch(`${site}/api/track`, {
  method: 'POST',
  headers: { 'content-type': 'application/json' },
  body,
});
const trackedHeaders = ownHeaders(Object.fromEntries(tracked.headers));

createServer((request, response) => {
  const page = pages.get(request.url);
  if (page) response.writeHead(200, page.headers).end(page.body);
  else if (request.method === 'GET')
    response
      .writeHead(302, [...trackedHeaders, 'content-length', '0', 'location', `https://shop.example${request.url}`])
      .end();
  else request.resume().on('end', () => response.writeHead(204, trackedHeaders).end());
}).listen(Number(port), '127.0.0.1', () => process.send?.('ready'));
