import { once } from 'node:events';
import { createServer } from 'node:http';

export const FETCHING = { LINK_LOOKUP: 'on', LINK_LOOKUP_ALLOW: '127.0.0.1' };

/** A site on loopback for feeds and links to lead to. A path gives its entry in `paths`, or else a 404. */
export async function startOtherSite() {
  const [paths, requests] = [new Map(), []];
  const server = createServer(({ url, headers }, response) => {
    const { status = 200, body = '', ...own } = paths.get(url) ?? { status: 404 };
    const isSame = own.etag && own.etag === headers['if-none-match'];
    requests.push({ url, status: isSame ? 304 : status, at: Date.now() });
    response.writeHead(isSame ? 304 : status, own).end(isSame ? undefined : body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    paths,
    requestsFor: (path) => requests.filter(({ url }) => url.startsWith(path)),
    close: () => server.close().closeAllConnections(),
  };
}

/** Each title is a day newer than the one before. */
export function rssOf(titles, picture = '') {
  const item = (title, index) =>
    `<item><title><![CDATA[${title}]]></title><link>https://paper.example/${index}</link>
     <pubDate>${new Date(Date.UTC(2025, 0, index + 1)).toUTCString()}</pubDate>
     ${picture && `<enclosure type="image/png" length="1" url="${picture}"/>`}</item>`;
  const body = `<?xml version="1.0"?><rss version="2.0"><channel><title>The Courier</title>
    <link>https://paper.example/</link>${titles.map(item).join('')}</channel></rss>`;
  return { body, etag: `"${titles.length}"`, 'content-type': 'application/rss+xml' };
}
