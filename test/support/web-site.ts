import { once } from 'node:events';
import { createServer } from 'node:http';
import { createServer as createSecureServer } from 'node:https';

/** A site on loopback, for the server to look up. `routes` maps a path to its handler, or to its HTML. */
export async function startSite(routes, { host = '127.0.0.1', tls = undefined } = {}) {
  const requests = [];
  const server = (tls ? createSecureServer(tls) : createServer()).on('request', (request, response) => {
    requests.push(request.url);
    const route = routes[request.url];
    if (typeof route === 'function') return route(response);
    response
      .writeHead(route ? 200 : 404, { 'content-type': Buffer.isBuffer(route) ? 'image/png' : 'text/html' })
      .end(route);
  });
  await once(server.listen(0, host), 'listening');
  const { port } = server.address() as { port: number };
  const close = () => server.close().closeAllConnections();
  return { url: tls ? `https://localhost:${port}` : `http://${host}:${port}`, port, requests, close };
}

export const redirectTo = (location) => (response) => response.writeHead(302, { location }).end();
