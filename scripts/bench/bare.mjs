// The baseline: answers with the same status, headers and bytes as the site at argv[2], from memory.
import { once } from 'node:events';
import { createServer, get } from 'node:http';
import { buffer } from 'node:stream/consumers';

const [site, port, count] = process.argv.slice(2);

const pages = new Map();
for (let n = 0; n < Number(count); n++) {
  const [response] = await once(get(`${site}/u/page${n}`, { headers: { 'accept-encoding': 'gzip, br' } }), 'response');
  const { date, connection, 'keep-alive': keepAlive, ...headers } = response.headers;
  pages.set(`/u/page${n}`, { headers: Object.entries(headers).flat(), body: await buffer(response) });
}

createServer((request, response) => {
  const page = pages.get(request.url);
  if (page) response.writeHead(200, page.headers).end(page.body);
  else request.resume().on('end', () => response.writeHead(204).end());
}).listen(Number(port), '127.0.0.1', () => process.send?.('ready'));
