const NO_GATE = { gate: { activeOrder: [], age: null, passcode: null, __typename: 'Gate' } };

/** An invented musician's page, in the shape that a browser saves it. */
export function linktreePage(pageProps = {}) {
  const link = (position, type, title, url, more = {}) => ({
    id: position + 100,
    position,
    type,
    title,
    url,
    rules: NO_GATE,
    ...more,
  });
  const links = [
    link(2, 'CLASSIC', 'Tickets & <b>more</b>', 'https://tickets.example/?ug=Eo%2BGA%2F%3D&x=1'),
    link(0, 'HEADER', 'New music', ''),
    link(1, 'SPOTIFY_SONG', 'Night Drive', 'https://open.spotify.com/track/abc123'),
    link(3, 'GROUP', 'Merch', null, { childLinks: [link(0, 'NEW_KIND', 'Vinyl', 'https://shop.example/vinyl')] }),
    link(4, 'CLASSIC', 'Fan club', 'https://fans.example', { rules: { gate: { passcode: { set: true } } } }),
    link(5, 'COMMERCE_PAY', 'Tip jar', null),
  ];
  const socialLinks = [
    { type: 'EMAIL_ADDRESS', url: 'mailto:band@example.com', position: 2 },
    { type: 'X', url: 'https://x.com/band', position: 1 },
    { type: 'APPLE_MUSIC', url: 'https://music.apple.com/us/artist/band/1', position: 3 },
    { type: 'CAMEO', url: 'https://cameo.example/band', position: 4 },
  ];
  const data = {
    props: {
      pageProps: {
        pageTitle: 'The Band',
        description: null,
        links,
        account: { description: 'Slow synths', links, socialLinks },
        ...pageProps,
      },
    },
  };
  const json = JSON.stringify(data).replaceAll('<', '\\u003c');
  return Buffer.from(
    `<!DOCTYPE html><html><body><a href="https://linktree.example/join">Join</a><script crossorigin id="__NEXT_DATA__" type="application/json">${json}</script></body></html>`,
  );
}
