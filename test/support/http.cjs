// Takes a third of the processor time that `fetch` does.
const { request } = require('node:http');
const { brotliDecompressSync, gunzipSync } = require('node:zlib');

const DECODERS = { br: brotliDecompressSync, gzip: gunzipSync };

exports.send = function send(url, body, options) {
  const headers = { ...options.headers, ...(body !== undefined && { 'content-length': Buffer.byteLength(body) }) };
  return new Promise((resolve, reject) => {
    const sent = request(url, { ...options, headers }, (response) => {
      const {
        statusCode: status,
        headersDistinct,
        headers: { location, 'content-encoding': encoding },
      } = response;
      const chunks = [];
      response.on('data', (chunk) => chunks.push(chunk)).on('error', reject);
      response.on('end', () => {
        // A redirect to another site is the answer.
        if (location && status >= 300 && new URL(location, url).hostname === new URL(url).hostname)
          return resolve(send(new URL(location, url), undefined, { ...options, method: 'GET' }));
        const bytes = Buffer.concat(chunks);
        const pairs = Object.entries(headersDistinct).flatMap(([name, values]) => values.map((value) => [name, value]));
        resolve({
          status,
          headers: new Headers(pairs),
          bytes: (bytes.length > 0 && DECODERS[encoding]?.(bytes)) || bytes,
        });
      });
    });
    sent.on('error', reject).end(body);
  });
};
