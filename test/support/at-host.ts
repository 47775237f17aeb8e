import { once } from 'node:events';
import { request as http } from 'node:http';
import { request as https } from 'node:https';
import { text } from 'node:stream/consumers';
import { PHONE } from './client';

/** Sends requests to a port on loopback under another host's name, which `fetch` cannot. With `ca`, over TLS. */
export function atHost(host, { port, ca = undefined }) {
  return async (path, body = undefined, headers = {}) => {
    const options = {
      host: '127.0.0.1',
      port,
      path,
      agent: false,
      method: body ? 'POST' : 'GET',
      headers: { host, 'user-agent': PHONE, ...(body && { 'content-type': 'application/json' }), ...headers },
    };
    const [response] = await once(
      (ca ? https({ ...options, ca, servername: host }) : http(options)).end(JSON.stringify(body)),
      'response',
    );
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  };
}
